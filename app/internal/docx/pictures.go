package docx

import "io"

// Document is a Word file that has been read.
type Document struct {
	// Text is Markdown. It is the same with or without the pictures, so they never show as a change in a sync.
	Text     string
	Pictures []Picture
	files    *archive
}

// Picture is a picture's place in a document.
type Picture struct {
	// Line is the line of the text that it follows, from 1.
	Line int
	// Part names its file in the archive.
	Part string
}

// Unpack returns a picture's bytes. It returns none if they are more than the limit, are damaged, or are not in the
// file. A picture that is only linked to is never fetched.
func (d *Document) Unpack(p Picture, limit int) []byte {
	file := d.files.files[p.Part]
	if file == nil || file.UncompressedSize64 > uint64(max(limit, 0)) { // The zip reader fails if there is more than is declared.
		return nil
	}
	content, err := file.Open()
	if err != nil {
		return nil
	}
	defer content.Close()
	data, err := io.ReadAll(content)
	if err != nil {
		return nil
	}
	return data
}

// notePicture keeps a picture until there is a block for it to follow. The id is that of a relationship.
func (r *reader) notePicture(id string) {
	if target := r.part.targets[id]; target != "" && len(target) <= longestPartName {
		r.pictures = append(r.pictures, r.part.resolve(target))
	}
}

// longestPartName keeps a small file from filling the memory with copies of one long name.
const longestPartName = 256

// placePictures hands the waiting pictures to the last block of the body. Those in a table or a note follow the whole of it.
func (r *reader) placePictures(body []block) {
	if len(body) > 0 {
		last := &body[len(body)-1]
		last.pictures, r.pictures = append(last.pictures, r.pictures...), nil
	}
}

// placePictures notes that a block's pictures follow the last line that was written.
func (w *writer) placePictures(b block) {
	for _, part := range b.pictures {
		w.pictures = append(w.pictures, Picture{max(w.lines, 1), part})
	}
}
