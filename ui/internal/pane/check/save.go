package check

import (
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/store"
)

// saveReport tells how it went in the dialog, since the window's notices lie under that.
func (c *Dialog) saveReport() {
	report := c.tab.finding().AsText(c.ui.Printer)
	c.ui.ChooseFile(kit.FileRequest{Title: c.ui.T("dialog.save-title"), Verb: c.ui.T("file.save"), Name: "report.txt"}, func(path string) {
		c.saveFault = store.WriteFile(path, []byte(report))
		c.page.Rewrite()
		if c.saveFault == nil {
			c.save.SetLabel(c.ui.T("dialog.saved"))
		}
	})
}
