package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"slipway/internal/fault"
	"slipway/internal/say"
)

// longestRow is the most that is held in memory of an export, which is read a row at a time.
const longestRow = 500 << 20

// exportReader walks the JSON of an export. It counts lines, to say where a fault is.
type exportReader struct {
	name    string
	text    io.Reader
	decoder *json.Decoder
	// size and lineEnds count what the decoder has taken from the text.
	size     int64
	lineEnds int
}

func newExportReader(text io.Reader, name string) *exportReader {
	r := &exportReader{name: name, text: text}
	r.decoder = json.NewDecoder(r)
	r.decoder.UseNumber()
	return r
}

func (r *exportReader) Read(buffer []byte) (int, error) {
	if r.size-r.decoder.InputOffset() > longestRow {
		return 0, fault.Limit.New("A row of %s is over the limit of %d MB.", "%s 中有一行超过 %d MB 的上限。", r.name, longestRow>>20)
	}
	n, err := r.text.Read(buffer)
	r.size += int64(n)
	r.lineEnds += bytes.Count(buffer[:n], []byte("\n"))
	return n, err
}

// eachKey visits the keys of the export. The visitor reads each value, and reports whether to go on.
func (r *exportReader) eachKey(visit func(key string) (bool, error)) error {
	if start, err := r.decoder.Token(); err != nil || start != json.Delim('{') {
		return errNotExport(r.name)
	}
	for r.decoder.More() {
		token, err := r.decoder.Token()
		if err != nil {
			return r.explain(err)
		}
		key, _ := token.(string) // The decoder lets nothing else stand here.
		if goOn, err := visit(key); err != nil || !goOn {
			return err
		}
	}
	if _, err := r.decoder.Token(); err != nil {
		return r.explain(err)
	}
	if _, err := r.decoder.Token(); !errors.Is(err, io.EOF) {
		return r.errAt(0, "there is more after its end")
	}
	return nil
}

// eachRow visits the rows of an array, counted from 1. It passes over any other value, and reports false for it.
func (r *exportReader) eachRow(visit func(number int, row json.RawMessage) error) (isArray bool, err error) {
	start, err := r.decoder.Token()
	if _, opens := start.(json.Delim); err != nil || !opens {
		return start == nil, r.explain(err)
	}
	isArray = start == json.Delim('[')
	var row json.RawMessage
	for number := 1; r.decoder.More(); number++ {
		if !isArray {
			_, err = r.decoder.Token() // The key.
		}
		if err == nil {
			err = r.decoder.Decode(&row)
		}
		if err != nil {
			return false, r.explain(err)
		}
		if isArray {
			if err := visit(number, row); err != nil {
				return false, err
			}
		}
	}
	_, err = r.decoder.Token()
	return isArray, r.explain(err)
}

// value reads a value that is no array of rows.
func (r *exportReader) value() (value json.RawMessage, err error) {
	err = r.decoder.Decode(&value)
	return value, r.explain(err)
}

// explain gives a syntax error its line. The decoder has stopped at the token, or at the start of the value, that it could not read.
func (r *exportReader) explain(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return r.errAt(r.size, "unexpected end of JSON input")
	}
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); !isSyntax {
		return err
	}
	again := json.NewDecoder(r.decoder.Buffered()).Decode(new(json.RawMessage))
	if within, isWithin := errors.AsType[*json.SyntaxError](again); isWithin {
		return r.errAt(within.Offset, err.Error())
	}
	return r.errAt(0, err.Error())
}

// errAt names the line that lies so many bytes past where the decoder stands.
func (r *exportReader) errAt(offset int64, cause string) error {
	unread, _ := io.ReadAll(r.decoder.Buffered()) // It is in memory.
	line := 1 + r.lineEnds - bytes.Count(unread[min(offset, int64(len(unread))):], []byte("\n"))
	return errDamaged(r.name, say.New("line %d is not valid JSON (%v)", "第 %d 行不是有效的 JSON（%v）", line, cause))
}

func errNotExport(name string) error {
	return fault.Invalid.New(
		"%s is neither a Slipway .db file nor its JSON export. To bring in a document, a spreadsheet or another app's export, import it.",
		"%s 既不是 Slipway 的 .db 文件，也不是它导出的 JSON。文档、表格或其他应用的导出文件请使用导入。", name)
}
