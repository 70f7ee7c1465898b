package address

import (
	"net/netip"
	"slices"
	"testing"
)

func TestTheLANAddressIsOnePhonesCanReach(t *testing.T) {
	at := func(name, ip string) attachment { return attachment{name, netip.MustParseAddr(ip)} }
	useless := []attachment{at("lo", "127.0.0.1"), at("docker0", "172.17.0.1"), at("en1", "169.254.3.4"), at("en0", "fe80::1")}
	laptop := append(slices.Clone(useless), at("eth1", "203.0.113.9"), at("wlan0", "192.168.1.20"))
	for _, test := range []struct {
		listen   string
		attached []attachment
		want     string
	}{
		{"[::]:8080", laptop, "http://192.168.1.20:8080"},
		{"0.0.0.0:81", laptop[:5], "http://203.0.113.9:81"},
		{"10.1.2.3:8080", laptop, "http://10.1.2.3:8080"},
		{"127.0.0.1:8080", laptop, ""},
		{"[::]:8080", useless, ""},
	} {
		if got := choose(netip.MustParseAddrPort(test.listen), slices.Clone(test.attached)); got != test.want {
			t.Errorf("listening on %s: got %q, want %q", test.listen, got, test.want)
		}
	}
}

func TestAContainerDoesNotGuess(t *testing.T) {
	t.Setenv("container", "oci")
	if got := OnLAN(netip.MustParseAddrPort("10.1.2.3:8080")); got != "" {
		t.Errorf("got %q", got)
	}
}
