package typed_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/width"

	"lastcoin/internal/typed"
)

func TestClocksAreReadAsPeopleWriteThem(t *testing.T) {
	for want, spellings := range map[time.Duration][]string{
		time.Second:       {"1", "0:01", "1 second"},
		30 * time.Second:  {":30", ".5 min", "0,5m", `30"`, "30 secs.", "0:30 s"},
		65 * time.Second:  {"1:05", "1m5", "1 min 05"},
		90 * time.Second:  {"90s", "90 S", "1m30", "1m 30s", "1,5 min", "1.5MIN", "1 minute and 30 seconds", "1 min, 30 sec", "1’30”", "1'30''"},
		2 * time.Minute:   {"دقيقتان", "2 minuty"},
		75 * time.Second:  {"1 Minute und 15 Sekunden", "1 minute et 15 secondes", "1 minuto y 15 seg", "1 minuta i 15 sekund", "1分15秒", "دقيقة واحدة و15 ثانية", "١٫٢٥ دقيقة"},
		135 * time.Second: {"2.25 min"},
		150 * time.Second: {"2.5 minutes"},
		5 * time.Minute: {
			"5:00", "300", "5 min", "5 mins.", " 5 : 00\t", "5\u00a0min", "\u200e5:00\u202f", "05:00", "0:05:00", "0h05", "5:00 min", "5.00 min",
			"５：００", "３００", "５\u3000ｍｉｎ", "٣٠٠", "३००",
			"5 Minuten", "5 minutos", "5 minut", "5分钟", "5 分", "5 دقائق", "٥ دقايق", "300 Sek.", "300 segundos", "300秒", "300 ثانية",
		},
		time.Hour: {"60:00", "3600", "1 h", "1:00:00", "1 Stunde", "1 heure", "1 hora", "1 godzina", "1小时", "1 ساعة"},
	} {
		for _, text := range spellings {
			if got, err := typed.Clock(text); got != want || err != nil {
				t.Errorf("Clock(%q) = %v, %v, want %v", text, got, err, want)
			}
		}
	}
}

func TestARefusedClockNamesTheCause(t *testing.T) {
	for want, spellings := range map[error][]string{
		typed.ErrClockUnread:   {"", "soon", "min", "-5", "5 ms", "1e2", "NaN", "30s 1m", "5 min 5 min", "5:", "1:30 h", "4-5 min", "1½ min"},
		typed.ErrClockShort:    {"0", "0:00", "0.5 s"},
		typed.ErrClockLong:     {"3601", "60:01", "2h", "1h30", strings.Repeat("9", 400)},
		typed.ErrClockNoUnit:   {"1.5", "2,30", "5.00", "1 30", "1,000", ".5"},
		typed.ErrClockColon:    {"1:5", "1:75", "1:300", "0:5:00"},
		typed.ErrClockDecimals: {"2.30 min", "1,50 min", "1,200 s"},
		typed.ErrClockFraction: {"1.5 s", "1.67 min"},
	} {
		for _, text := range spellings {
			if got, err := typed.Clock(text); !errors.Is(err, want) {
				t.Errorf("Clock(%q) = %v, %v, want %q", text, got, err, want)
			}
		}
	}
}

func FuzzClock(f *testing.F) {
	for _, seed := range []string{"5:00", "5 min", "90s", "1m30", "1,5 min", "0:01:05", "١:٣٠", "1 h", "2.30 min", `1' and 5"`, "1e3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		length, err := typed.Clock(text)
		for _, twin := range []string{" " + text + "\u00a0", "\u200e" + text, width.Widen.String(text)} {
			if got, twinErr := typed.Clock(twin); got != length || (twinErr == nil) != (err == nil) {
				t.Errorf("%q is %v, %v, but %q is %v, %v", text, length, err, twin, got, twinErr)
			}
		}
		if err != nil {
			return
		}
		if length < typed.MinClock || length > typed.MaxClock || length%time.Second != 0 {
			t.Fatalf("%q is %v, which no clock can be", text, length)
		}
		shown := fmt.Sprintf("%d:%02d", length/time.Minute, length%time.Minute/time.Second)
		if again, err := typed.Clock(shown); again != length {
			t.Errorf("%q is %v, but %q is %v, %v", text, length, shown, again, err)
		}
	})
}
