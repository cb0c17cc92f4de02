// Package kit is the editor's set of compact widgets, and the theme that makes Fyne's own match them.
package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/gofont/gomono"

	"orrery/app/editor/palette"
)

// The measures that widgets share, in Fyne's units.
const (
	RowHeight = 24
	BarHeight = 34
	Radius    = 5
	Gap       = 4
	Margin    = 12
	TextSize  = 12
)

// Theme is the dark theme.
type Theme struct{}

var themeColors = map[fyne.ThemeColorName]color.Color{
	theme.ColorNameBackground:          palette.Panel,
	theme.ColorNameForeground:          palette.Text,
	theme.ColorNameDisabled:            palette.Faint,
	theme.ColorNamePlaceHolder:         palette.Faint,
	theme.ColorNamePrimary:             palette.Accent,
	theme.ColorNameError:               palette.Problem,
	theme.ColorNameHover:               palette.Hover,
	theme.ColorNameFocus:               palette.Hover,
	theme.ColorNameSelection:           palette.Fill,
	theme.ColorNameInputBackground:     palette.Canvas,
	theme.ColorNameInputBorder:         palette.Outline,
	theme.ColorNameMenuBackground:      palette.Node,
	theme.ColorNameOverlayBackground:   palette.Node,
	theme.ColorNameScrollBar:           palette.Fade(palette.Faint, 0.6),
	theme.ColorNameScrollBarBackground: color.Transparent,
	theme.ColorNameShadow:              color.Transparent,
}

var themeSizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:           TextSize,
	theme.SizeNameInnerPadding:   5,
	theme.SizeNamePadding:        3,
	theme.SizeNameInputRadius:    Radius,
	theme.SizeNameScrollBar:      8,
	theme.SizeNameScrollBarSmall: 3,
}

// Color ignores the system's light or dark setting, since HDR pictures are judged against dark.
func (Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if c, ok := themeColors[name]; ok {
		return c
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := themeSizes[name]; ok {
		return size
	}
	return theme.DefaultTheme().Size(name)
}

// monospace replaces Fyne's, whose underscores are cut off at TextSize.
var monospace = fyne.NewStaticResource("GoMono.ttf", gomono.TTF)

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Monospace {
		return monospace
	}
	return theme.DefaultTheme().Font(style)
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }
