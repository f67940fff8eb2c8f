package desktop

import (
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
)

func TestMetadata(t *testing.T) {
	got := Metadata([]byte(`
		Details = { Icon = "a/b.png", Name = "Gridstep", ID = "app.gridstep", Version = "1.2.3", Build = 4 }
		Migrations = { fyneDo = true }`))
	want := fyne.AppMetadata{
		ID: "app.gridstep", Name: "Gridstep", Version: "1.2.3", Build: 4,
		Icon: fyne.NewStaticResource("icon.png", icon), Migrations: map[string]bool{"fyneDo": true},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
