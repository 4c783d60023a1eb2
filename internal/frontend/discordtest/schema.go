package discordtest

import (
	"bytes"
	"crypto/sha256"
	"os"
	"path/filepath"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const specURL = "mem:///discord.json"

// spec is nil unless SHINPAN_SHARED is set. A compiler remembers what it has compiled, and is
// not safe for concurrent use.
var (
	specMu sync.Mutex
	spec   = sync.OnceValues(loadSpec)
)

// valid holds the digests of the bodies that have passed, since every test registers the same commands.
var valid sync.Map

func loadSpec() (*jsonschema.Compiler, error) {
	folder := os.Getenv("SHINPAN_SHARED")
	if folder == "" {
		return nil, nil
	}
	file, err := os.Open(filepath.Join(folder, "discord-openapi.json"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	document, err := jsonschema.UnmarshalJSON(file)
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	compiler.AssertFormat()
	return compiler, compiler.AddResource(specURL, document)
}

// validate checks a body against a schema of Discord's OpenAPI document, if there is one.
func validate(name string, body []byte) error {
	compiler, err := spec()
	if compiler == nil || err != nil {
		return err
	}
	digest := sha256.Sum256(append([]byte(name), body...))
	if _, passed := valid.Load(digest); passed {
		return nil
	}
	specMu.Lock()
	schema, err := compiler.Compile(specURL + "#/components/schemas/" + name)
	specMu.Unlock()
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	if err := schema.Validate(value); err != nil {
		return err
	}
	valid.Store(digest, true)
	return nil
}
