package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"
	"go.yaml.in/yaml/v3"
)

// A keyError is a fault in one setting. It never quotes a value that may be the token.
type keyError struct{ key, fault string }

func (e *keyError) Error() string { return e.key + " " + e.fault }

func faulty(key, format string, args ...any) error {
	return &keyError{key, fmt.Sprintf(format, args...)}
}

var knownKeys = slices.Sorted(maps.Keys(defaults))

func variable(key string) string { return "BOT_" + strings.ToUpper(strings.ReplaceAll(key, ".", "_")) }

// keysUnder lists a section's keys. There are none under anything else.
func keysUnder(section string) []string {
	return slices.DeleteFunc(slices.Clone(knownKeys), func(key string) bool { return !strings.HasPrefix(key, section+".") })
}

// readFile reads the settings file, and returns its name and line for each key in it.
func readFile(v *viper.Viper, named string) (lines map[string]string, err error) {
	path := cmp.Or(named, defaultFile)
	content, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) && named == "" {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var document yaml.Node
	var settings map[string]any
	if err := cmp.Or(yaml.Unmarshal(content, &document), yaml.Unmarshal(content, &settings)); err != nil {
		// The parser quotes what it could not read, which may be the token.
		cause, _, _ := strings.Cut(err.Error(), "`")
		return nil, fmt.Errorf("%s: %s", path, cause)
	}
	lines = map[string]string{}
	var visit func(prefix string, mapping *yaml.Node)
	visit = func(prefix string, mapping *yaml.Node) {
		for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
			key := prefix + strings.ToLower(mapping.Content[i].Value)
			lines[key] = fmt.Sprintf("%s, line %d", path, mapping.Content[i].Line)
			visit(key+".", mapping.Content[i+1])
		}
	}
	for _, root := range document.Content {
		visit("", root)
	}
	return lines, v.MergeConfigMap(settings)
}

// source says where a key's value came from.
func source(key string, flags *pflag.FlagSet, lines map[string]string) string {
	for name, flagKey := range flagKeys {
		if flagKey == key && flags.Changed(name) {
			return "--" + name
		}
	}
	if os.Getenv(variable(key)) != "" {
		return variable(key)
	}
	return cmp.Or(lines[key], "the settings")
}

// checkVariables refuses a variable that is named after a whole section, and so would set nothing.
func checkVariables() error {
	for _, key := range knownKeys {
		if section, _, nested := strings.Cut(key, "."); nested && os.Getenv(variable(section)) != "" {
			names := keysUnder(section)
			for i, key := range names {
				names[i] = variable(key)
			}
			return fmt.Errorf("%s: %s is a section; set %s instead", variable(section), section, strings.Join(names, " or "))
		}
	}
	return nil
}

// checkKeys refuses unknown keys, and values that viper would turn into something that was not meant.
func checkKeys(v *viper.Viper) error {
	for _, key := range slices.Sorted(slices.Values(v.AllKeys())) {
		value := v.Get(key)
		_, isMap := value.(map[string]any)
		if like, known := defaults[key]; known {
			if wanted := misfit(value, like); wanted != "" {
				return faulty(key, "must be %s", wanted)
			}
		} else if under := keysUnder(key); len(under) > 0 && !isMap && value != nil {
			return faulty(key, "is a section, and takes keys such as %s", under[0])
		} else if len(under) == 0 && value != nil {
			nearest := slices.MinFunc(knownKeys, func(a, b string) int {
				return levenshtein.ComputeDistance(key, a) - levenshtein.ComputeDistance(key, b)
			})
			return faulty(key, "is no key; did you mean %s?", nearest)
		}
	}
	return nil
}

// misfit names the type of like, unless value is of that type or spells it.
func misfit(value, like any) (wanted string) {
	number, notNumber := strconv.ParseFloat(fmt.Sprint(value), 64)
	switch like.(type) {
	case int:
		if notNumber != nil || number != math.Trunc(number) {
			return "a whole number"
		}
	case float64:
		if notNumber != nil {
			return "a number"
		}
	case string:
		if _, isText := value.(string); !isText && notNumber != nil {
			return "text; put it in quotes"
		}
	default:
		list, isList := value.([]any)
		if _, isFlag := value.([]string); !isList && !isFlag {
			list = []any{value}
		}
		if slices.ContainsFunc(list, func(item any) bool { return misfit(item, "") != "" }) {
			return "a list of file names"
		}
	}
	return ""
}
