package store

import (
	"encoding/json"
	"fmt"
	"io"
)

// chunksTable is the one table that has a blob, which SQLite's JSON can't hold.
const chunksTable = "chunks"

type exportedChunk struct {
	Hash string `json:"hash"`
	Part int    `json:"part"`
	Data []byte `json:"data"`
}

// exportChunks leaves out the contents that only undo refers to, as an export has no undo steps.
func (tx *Tx) exportChunks(out io.Writer) error {
	hashes, err := queryValues[string](tx, hashesInRows+` ORDER BY 1`)
	if err != nil {
		return err
	}
	separator := ""
	for _, hash := range hashes {
		err := tx.eachChunk(hash, func(part int, data []byte) {
			row, _ := json.Marshal(exportedChunk{hash, part, append([]byte{}, data...)}) // Strings, numbers and bytes always encode.
			fmt.Fprintf(out, "%s\n  %s", separator, row)
			separator = ","
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func readChunk(cells map[string]json.RawMessage) (c exportedChunk, isChunk bool) {
	isChunk = json.Unmarshal(cells["hash"], &c.Hash) == nil && json.Unmarshal(cells["part"], &c.Part) == nil && json.Unmarshal(cells["data"], &c.Data) == nil
	return c, isChunk
}
