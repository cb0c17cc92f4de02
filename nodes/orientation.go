package nodes

import (
	"bytes"
	"encoding/binary"
	"image"
)

// orientation is the Exif tag by which a camera says how its picture is to be turned, from 1 to 8.
type orientation uint16

const upright orientation = 1

// orientationOf reads the tag from a JPEG or TIFF file that has been decoded. Anything else is upright.
func orientationOf(file []byte, format string) orientation {
	if format == "tiff" {
		return exifOrientation(file)
	}
	const app1, startOfScan = 0xe1, 0xda
	rest, isJPEG := bytes.CutPrefix(file, []byte{0xff, 0xd8})
	for isJPEG && len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan {
		end := min(max(2+int(binary.BigEndian.Uint16(rest[2:])), 4), len(rest))
		if exif, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == app1 && len(exif) >= 8 {
			return exifOrientation(exif)
		}
		rest = rest[end:]
	}
	return upright
}

// exifOrientation looks through the first directory of a TIFF structure.
func exifOrientation(exif []byte) orientation {
	const tag, entrySize = 0x0112, 12
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	at := int(order.Uint32(exif[4:])) + 2
	if at > len(exif) {
		return upright
	}
	for left := order.Uint16(exif[at-2:]); left > 0 && at+entrySize <= len(exif); left, at = left-1, at+entrySize {
		if o := orientation(order.Uint16(exif[at+8:])); order.Uint16(exif[at:]) == tag && o >= 1 && o <= 8 {
			return o
		}
	}
	return upright
}

// shown returns the size of a stored picture once it is turned.
func (o orientation) shown(stored image.Point) image.Point {
	if o >= 5 {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

// source returns the stored texel that is shown at x, y.
func (o orientation) source(stored image.Rectangle, x, y int) (int, int) {
	if o >= 5 {
		x, y = y, x
	}
	if o == 2 || o == 3 || o == 7 || o == 8 {
		x = stored.Dx() - 1 - x
	}
	if o == 3 || o == 4 || o == 6 || o == 7 {
		y = stored.Dy() - 1 - y
	}
	return stored.Min.X + x, stored.Min.Y + y
}
