// Label is the baseline of the benchmarks: a Fyne window with one label that every key changes.
package main

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{Name: "Label", Migrations: map[string]bool{"fyneDo": true}})
	window, label, presses := app.NewWithID("").NewWindow("Label"), widget.NewLabel("Step 0"), 0
	window.Canvas().SetOnTypedKey(func(*fyne.KeyEvent) {
		presses++
		label.SetText(fmt.Sprint("Step ", presses))
	})
	window.SetContent(label)
	window.Resize(fyne.NewSize(1280, 800))
	window.ShowAndRun()
}
