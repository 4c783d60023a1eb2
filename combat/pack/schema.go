package pack

import (
	"encoding/json"
	"reflect"
)

// schema is the part of JSON Schema that packs need.
type schema struct {
	Dialect    string             `json:"$schema,omitempty"`
	Title      string             `json:"title,omitempty"`
	Ref        string             `json:"$ref,omitempty"`
	Type       []string           `json:"type,omitempty"`
	Enum       []string           `json:"enum,omitempty"`
	Required   []string           `json:"required,omitempty"`
	Properties map[string]*schema `json:"properties,omitempty"`
	// Others is the schema of a map's values, or the false that closes a record.
	Others json.Marshaler     `json:"additionalProperties,omitempty"`
	Items  *schema            `json:"items,omitempty"`
	AllOf  []*schema          `json:"allOf,omitempty"`
	If     *schema            `json:"if,omitempty"`
	Then   *schema            `json:"then,omitempty"`
	Defs   map[string]*schema `json:"definitions,omitempty"`
}

type values struct{ each *schema }

func (v values) MarshalJSON() ([]byte, error) { return json.Marshal(v.each) }

func typed(types ...string) *schema { return &schema{Type: types} }

func record(properties map[string]*schema) *schema {
	return &schema{Type: []string{"object"}, Properties: properties, Others: json.RawMessage("false")}
}

// Schema returns a JSON Schema of the formats' packs, for editors. It knows fields, types and
// words; ranges and references are Parse's to check.
func Schema(formats []Format) ([]byte, error) {
	name := record(map[string]*schema{"ja": typed("string"), "en": typed("string")})
	name.Type = []string{"string", "number", "object"}
	system := &schema{}
	root := &schema{
		Dialect: "http://json-schema.org/draft-07/schema#", Title: "Shinpan pack",
		Type: []string{"object"}, Required: []string{"system"},
		Properties: map[string]*schema{"system": system},
		Defs:       map[string]*schema{nameType.String(): name},
	}
	for _, format := range formats {
		system.Enum = append(system.Enum, string(format.System))
		named := &schema{Enum: []string{string(format.System)}}
		sections := map[string]*schema{"system": named, "$schema": typed("string")}
		for _, section := range format.Sections {
			entry := &schema{AllOf: []*schema{root.describe(reflect.TypeOf(section.New()))}, Required: []string{"id", "name"}}
			sections[string(section.Kind)] = &schema{Type: []string{"array"}, Items: entry}
		}
		root.AllOf = append(root.AllOf, &schema{If: &schema{Properties: map[string]*schema{"system": named}}, Then: record(sections)})
	}
	written, err := json.MarshalIndent(root, "", "  ")
	return append(written, '\n'), err
}

// describe returns the schema of a type, and defines its structs in the root.
func (root *schema) describe(t reflect.Type) *schema {
	switch words := wordsOf(t); {
	case t.Kind() == reflect.Pointer:
		return root.describe(t.Elem())
	case words != nil && !readsText(t):
		return &schema{Enum: words}
	case readsText(t) || t.Kind() == reflect.String:
		return typed("string", "number", "boolean")
	case t.Kind() == reflect.Bool:
		return typed("boolean")
	case t.Kind() == reflect.Slice:
		return &schema{Type: []string{"array"}, Items: root.describe(t.Elem())}
	case t.Kind() == reflect.Map:
		return &schema{Type: []string{"object"}, Others: values{root.describe(t.Elem())}}
	case t.Kind() != reflect.Struct:
		return typed("integer")
	}
	if root.Defs[t.String()] == nil {
		properties := map[string]*schema{}
		root.Defs[t.String()] = record(properties)
		for _, f := range fieldsOf(t) {
			properties[f.key] = root.describe(t.FieldByIndex(f.index).Type)
		}
	}
	return &schema{Ref: "#/definitions/" + t.String()}
}
