package graph

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	decimalComma = regexp.MustCompile(`^[-+]?\d+,\d+([eE][-+]?\d+)?$`)
	thousands    = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)
	commaNumbers = regexp.MustCompile(`^[-+]?[\d.][-+\d.eE]*(\s*,\s*[-+]?[\d.][-+\d.eE]*)+$`)
	suffixed     = regexp.MustCompile(`^[-+]?(\d+\.\d*|\.\d+)f$`) // as in a shader
	hexColor     = regexp.MustCompile(`^#([[:xdigit:]]{3}|[[:xdigit:]]{6}|[[:xdigit:]]{8})$`)

	// switches are the words that YAML 1.1 reads as true and false.
	switches = map[string]float64{"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}
)

func isDecimal(text string) bool {
	if strings.Trim(text, "0123456789+-.eE") != "" {
		return false
	}
	_, err := strconv.ParseFloat(text, 64)
	return !errors.Is(err, strconv.ErrSyntax)
}

// Numbers reads a number, a bool, a quoted number, a list of those, or a "#rrggbb" colour as linear sRGB.
// The error is a cause to show to the user.
func (v Value) Numbers() ([]float64, error) {
	if v.Kind == Text && strings.HasPrefix(v.Text, "#") {
		return linearColor(v.Text)
	}
	items := []Value{v}
	if v.Kind == List {
		items = v.Items
	}
	if len(items) == 0 {
		return nil, errors.New("expected numbers, found an empty list")
	}
	xs := make([]float64, len(items))
	for i, item := range items {
		var err error
		if xs[i], err = item.number(); err != nil {
			return nil, err
		}
	}
	return xs, nil
}

func (v Value) number() (float64, error) {
	x, text := v.Number, strings.TrimSpace(v.Text)
	switch {
	case v.Kind == Number || v.Kind == Bool:
	case isDecimal(text):
		x, _ = strconv.ParseFloat(text, 64) // an overflow gives an infinity, refused below
	case thousands.MatchString(text):
		return 0, thousandsError(text)
	case decimalComma.MatchString(text):
		return 0, fmt.Errorf("%s is ambiguous; write %s for one number or [%s] for two",
			text, strings.Replace(text, ",", ".", 1), strings.Replace(text, ",", ", ", 1))
	case suffixed.MatchString(text):
		return 0, fmt.Errorf("a number takes no suffix here; write %s", clip(strings.TrimSuffix(text, "f")))
	case commaNumbers.MatchString(text):
		return 0, fmt.Errorf("a list needs brackets; write [%s]", clip(text))
	default:
		var ok bool
		if x, ok = switches[strings.ToLower(text)]; !ok {
			return 0, fmt.Errorf("expected a number, found %s", v.describe())
		}
	}
	if math.Abs(x) > math.MaxFloat32 {
		return 0, fmt.Errorf("%s is too large; a GPU's numbers end at 3.4e38", clip(text))
	}
	return x, nil
}

// linearColor reads #rgb, #rrggbb or #rrggbbaa. The transfer function is that of IEC 61966-2-1.
func linearColor(text string) ([]float64, error) {
	if !hexColor.MatchString(text) {
		return nil, fmt.Errorf(`%q is not a colour; write six hexadecimal digits, as in "#ff8800"`, clip(text))
	}
	digits := text[1:]
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	channels := make([]float64, len(digits)/2)
	for i := range channels {
		code, _ := strconv.ParseUint(digits[2*i:2*i+2], 16, 8)
		c := float64(code) / 255
		switch {
		case i == 3: // alpha is linear already
		case c <= 0.04045:
			c /= 12.92
		default:
			c = math.Pow((c+0.055)/1.055, 2.4)
		}
		channels[i] = c
	}
	return channels, nil
}

// describe names a value in a message.
func (v Value) describe() string {
	switch v.Kind {
	case None:
		return "nothing"
	case List:
		return "a list"
	case Map:
		return "a mapping"
	case Text:
		return strconv.Quote(clip(v.Text))
	default:
		return clip(v.Text)
	}
}

// clip keeps a message to one screen line whatever the file holds.
func clip(text string) string {
	const most = 60
	if short := fmt.Sprintf("%.*s", most, text); len(short) < len(text) {
		return short + "..."
	}
	return text
}

// thousandsError refuses text such as 5,772, whose comma groups digits in some countries and starts a fraction in others.
func thousandsError(text string) error {
	return fmt.Errorf("%s is ambiguous; write %s or %s", text, strings.Replace(text, ",", "", 1), strings.Replace(text, ",", ".", 1))
}
