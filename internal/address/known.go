package address

import (
	"net/netip"
	"net/url"
)

// Known is a URL that was right for phones when it was noted.
type Known struct {
	URL   string // empty if none was noted
	Typed bool   // by the teacher, rather than seen in their browser
	LAN   string // the machine's URL on the local network at the time, if that was known
}

// Current returns the URL, or "" if it is out of date. A host name never is. An IP
// address is out of date if the machine's own URL, lan, has changed, or if the
// teacher did not type it and a browser has now used a different IP address.
func (k Known) Current(lan, used string) string {
	if isNumeric(k.URL) && (k.LAN != lan || !k.Typed && isNumeric(used) && used != k.URL) {
		return ""
	}
	return k.URL
}

func isNumeric(address string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	_, err = netip.ParseAddr(u.Hostname())
	return err == nil
}
