//go:build window

package desktop

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// ownBus gives the user's programs a session bus on which no service starts by itself.
func (u *user) ownBus() {
	config := filepath.Join(u.home, "bus.conf")
	err := os.WriteFile(config, []byte(`<busconfig><type>session</type><listen>unix:tmpdir=`+os.TempDir()+`</listen>
		<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`), 0o600)
	if err != nil {
		u.Fatal(err)
	}
	bus := exec.Command("dbus-daemon", "--config-file", config, "--print-address")
	output, _ := bus.StdoutPipe()
	u.background(bus)
	address := make([]byte, 512)
	length, err := output.Read(address)
	if err != nil {
		u.Fatal(err)
	}
	u.environment = []string{"DBUS_SESSION_BUS_ADDRESS=" + strings.TrimSpace(string(address[:length])), "AT_SPI_BUS_ADDRESS=" + u.reader.address}
}

func (u *user) switchOnReminders() {
	u.run(cliProgram, "add", "Pay <b>rent</b>", "--board", "Tom & <i>Jerry</i>", "--due", time.Now().AddDate(0, 0, -9).Format(time.DateOnly))
	u.start()
	u.click("Settings")
	u.click("Overdue tasks")
}

func TestAReminderReachesTheNotificationDaemonAndAClickOpensItsTask(t *testing.T) {
	u := newUser(t)
	u.ownBus()
	log, err := os.Create(filepath.Join(u.home, "dunst.log"))
	if err != nil {
		t.Fatal(err)
	}
	dunst := u.command("dunst", "-print")
	dunst.Stdout = log
	u.background(dunst)
	shown := func(count string) func() bool {
		return func() bool {
			output, _ := u.command("dunstctl", "count", "displayed").Output()
			return strings.TrimSpace(string(output)) == count
		}
	}
	u.waitUntil("the daemon", shown("0"))

	u.switchOnReminders()
	u.waitUntil("the notification", shown("1"))
	u.run("dunstctl", "action")
	u.see("Add a field")
	u.run("dunstctl", "close-all")

	u.quit()
	u.run(cliProgram, "add", "Sweep", "--due", "2020-01-01")
	u.start()
	u.click("Settings")
	u.waitUntil("the second notification", shown("1"))
	u.run("dunstctl", "close")
	time.Sleep(time.Second)
	u.see("Overdue tasks") // A dismissal opens nothing.

	printed, _ := os.ReadFile(log.Name())
	for text, want := range map[string]int{"summary: 'Pay <b>rent</b>'": 1, "body: '9 days overdue · Tom &amp; &lt;i&gt;Jerry&lt;/i&gt;'": 1, "summary: 'Sweep'": 1} {
		if strings.Count(string(printed), text) != want {
			t.Errorf("want %q once in\n%s", text, printed)
		}
	}
}

func TestWithNoDaemonAReminderShowsInTheWindow(t *testing.T) {
	u := newUser(t)
	u.ownBus()
	u.switchOnReminders()
	u.click("Open")
	u.see("Add a field")
}

func TestWindowsGetsNoWayOutOfItsCDATA(t *testing.T) {
	if title, _ := asText("windows", "a]]><b>", ""); title != "a]]]]><![CDATA[><b>" {
		t.Error(title)
	}
}
