package mcp

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"slipway/internal/fault"
)

// schemaOf describes a tool's arguments with neither $ref nor unions of types, which some models are not given.
func schemaOf[In any]() *jsonschema.Schema {
	schema, err := jsonschema.For[In](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[subtasks]():   {Type: "array", Items: &jsonschema.Schema{Type: "object"}},
		reflect.TypeFor[fieldValue](): {Type: "string"},
	}})
	if err != nil {
		panic(err) // It depends only on the types in this package.
	}
	dropNull(schema)
	return schema
}

func dropNull(schema *jsonschema.Schema) {
	if len(schema.Types) == 2 && schema.Types[0] == "null" {
		schema.Type, schema.Types = schema.Types[1], nil
	}
	if schema.Items != nil {
		dropNull(schema.Items)
	}
	for _, property := range schema.Properties {
		dropNull(property)
	}
}

// readArguments refuses an unknown name at any depth, as a slip must not pass for a change that was made.
func readArguments[In any](arguments json.RawMessage, schema *jsonschema.Schema) (in In, err error) {
	var given map[string]json.RawMessage
	if len(arguments) > 0 {
		if json.Unmarshal(arguments, &given) != nil {
			return in, fault.Invalid.New("The arguments must be an object.", "参数必须是对象。")
		}
		decoder := json.NewDecoder(bytes.NewReader(arguments))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&in); err != nil {
			return in, unreadable(err)
		}
	}
	for _, name := range schema.Required {
		if given[name] == nil {
			return in, fault.Invalid.New("The argument “%s” is missing.", "缺少参数“%s”。", name)
		}
	}
	return in, nil
}

var jsonTypes = map[reflect.Kind]string{reflect.String: "string", reflect.Int: "integer", reflect.Bool: "boolean", reflect.Slice: "array"}

func unreadable(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		name := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return fault.Invalid.New("The argument “%s” has the wrong type: %s in place of %s.", "参数“%s”的类型不对：收到 %s，应为 %s。",
			name, wrong.Value, cmp.Or(jsonTypes[wrong.Type.Kind()], "object"))
	}
	return fault.Invalid.New("The arguments can't be read: %s.", "无法读取参数：%s。", strings.TrimPrefix(err.Error(), "json: "))
}

// fieldValue is a custom field's. It takes a bare number too, as results write it.
type fieldValue string

func (v *fieldValue) UnmarshalJSON(data []byte) error {
	var number json.Number
	if json.Unmarshal(data, &number) == nil {
		*v = fieldValue(number)
		return nil
	}
	return json.Unmarshal(data, (*string)(v))
}
