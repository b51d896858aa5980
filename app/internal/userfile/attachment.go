package userfile

import (
	"io"
	"os"

	"slipway/internal/fault"
	"slipway/internal/say"
)

// LargestAttachment is the size of the largest file that is stored, or shown as a picture.
const LargestAttachment = 25 << 20

// ErrAttachmentTooLarge refuses a file of more than LargestAttachment.
func ErrAttachmentTooLarge(name string) error {
	return fault.Limit.New("%s is over the limit of %d MB for a file.", "%s超过单个文件 %d MB 的上限。", say.Quote(name), LargestAttachment>>20)
}

// ReadAttachment reads a file to attach. It refuses one that is too large before it reads any of it, or else, if the
// size can't be known, as of a pipe, once it has read up to the limit.
func ReadAttachment(content io.Reader, name string) ([]byte, error) {
	if file, isFile := content.(*os.File); isFile {
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return nil, fault.Invalid.New("%s is a folder. Attach the files in it, or zip it first.", "%s是文件夹。请附加其中的文件，或先将它压缩。", say.Quote(name))
		} else if err == nil && info.Size() > LargestAttachment {
			return nil, ErrAttachmentTooLarge(name)
		}
	}
	data, err := io.ReadAll(io.LimitReader(content, LargestAttachment+1))
	if len(data) > LargestAttachment {
		return nil, ErrAttachmentTooLarge(name)
	}
	return data, err
}
