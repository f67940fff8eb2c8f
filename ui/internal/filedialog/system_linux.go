package filedialog

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"time"

	"github.com/godbus/dbus/v5"
)

// The XDG desktop portal shows the dialog of whichever desktop is running. Fyne's library for it
// cannot cancel, and reads the folder "c++" as "c  ", so we make the one call ourselves.
const (
	portalName   = "org.freedesktop.portal.Desktop"
	portalPath   = "/org/freedesktop/portal/desktop"
	portalFiles  = "org.freedesktop.portal.FileChooser"
	portalAnswer = "org.freedesktop.portal.Request"
)

// System returns the system's dialog, or nil outside a desktop session.
func System() Ask {
	address := os.Getenv("DBUS_SESSION_BUS_ADDRESS")
	if address == "" {
		return nil
	}
	return func(ctx context.Context, request Request) (string, error) { return askPortal(ctx, address, request) }
}

func portalCall(request Request) (method string, args []any) {
	method, parent := ".OpenFile", ""
	options := map[string]any{"accept_label": request.Verb, "current_folder": []byte(request.Dir + "\x00"), "directory": request.Folder}
	if request.Name != "" {
		method, options["current_name"] = ".SaveFile", request.Name
	}
	if request.X11Window != 0 {
		parent = fmt.Sprintf("x11:%x", request.X11Window)
	}
	return portalFiles + method, []any{parent, request.Title, options}
}

func askPortal(ctx context.Context, address string, request Request) (string, error) {
	// The connection outlasts the context by a moment, in which we close the dialog.
	life, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, hangUp) })()
	bus, err := dbus.Connect(address, dbus.WithContext(life))
	if err != nil {
		return "", err
	}
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	if err := bus.AddMatchSignal(dbus.WithMatchInterface(portalAnswer), dbus.WithMatchMember("Response")); err != nil {
		return "", err
	}
	var handle dbus.ObjectPath
	method, args := portalCall(request)
	if err := bus.Object(portalName, portalPath).CallWithContext(life, method, 0, args...).Store(&handle); err != nil {
		return "", err
	}
	for {
		select {
		case <-ctx.Done():
			return "", bus.Object(portalName, handle).CallWithContext(life, portalAnswer+".Close", 0).Err
		case signal, open := <-signals:
			if !open {
				return "", dbus.ErrClosed
			}
			if signal.Path == handle {
				return chosenPath(signal)
			}
		}
	}
}

func chosenPath(signal *dbus.Signal) (string, error) {
	var status uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(signal.Body, &status, &results); err != nil || status != 0 {
		return "", err
	}
	uris, _ := results["uris"].Value().([]string)
	if len(uris) == 0 {
		return "", errors.New("the portal named no file")
	}
	uri, err := url.Parse(uris[0])
	if err != nil || uri.Scheme != "file" {
		return "", fmt.Errorf("the portal named no local file: %q", uris[0])
	}
	return uri.Path, nil
}
