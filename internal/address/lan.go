package address

import (
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"

	"github.com/libp2p/go-netroute"
)

// virtual matches the names of interfaces that lead to containers, virtual
// machines and tunnels rather than to the classroom.
var virtual = regexp.MustCompile(`(?i)^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|podman|cni|lx[cd]|u?tun|tap|wg|tailscale|zt)`)

// hostOnly is VirtualBox's own network, whose adapter Windows calls "Ethernet 2" or the like.
var hostOnly = netip.MustParsePrefix("192.168.56.0/24")

// OnLAN returns the URL at which the local network reaches a server that
// listens on listen, or "" if there is none or it cannot be known.
func OnLAN(listen netip.AddrPort) string {
	if inContainer() {
		return "" // its own address and port are not the ones its host publishes
	}
	return choose(listen, interfaces(), defaultSource())
}

// attachment is one of this machine's addresses.
type attachment struct {
	name string
	ip   netip.Addr
}

// choose prefers the address that has the default route, unless that is a tunnel's, and then a private one.
func choose(listen netip.AddrPort, attached []attachment, routed netip.Addr) string {
	ip := listen.Addr().Unmap()
	if ip.IsUnspecified() {
		attached = slices.DeleteFunc(attached, func(a attachment) bool {
			return !a.ip.Is4() || !a.ip.IsGlobalUnicast() || virtual.MatchString(a.name)
		})
		if len(attached) == 0 {
			return ""
		}
		best := slices.IndexFunc(attached, func(a attachment) bool { return a.ip == routed })
		if best < 0 {
			best = slices.IndexFunc(attached, func(a attachment) bool { return a.ip.IsPrivate() && !hostOnly.Contains(a.ip) })
		}
		ip = attached[max(best, 0)].ip
	}
	if ip.IsLoopback() {
		return ""
	}
	return "http://" + netip.AddrPortFrom(ip, listen.Port()).String()
}

// defaultSource returns this machine's address on its default route, if it has
// one. It only consults the routing table, and sends nothing.
func defaultSource() netip.Addr {
	table, err := netroute.New()
	if err != nil {
		return netip.Addr{}
	}
	// No network uses this address, which is kept for documentation, so only a default route covers it.
	_, _, source, _ := table.Route(net.IPv4(203, 0, 113, 1))
	ip, _ := netip.AddrFromSlice(source)
	return ip.Unmap()
}

// interfaces leaves out any that it cannot read: the console then asks the teacher.
func interfaces() (attached []attachment) {
	all, _ := net.Interfaces()
	for _, link := range all {
		if link.Flags&net.FlagRunning == 0 || link.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addresses, _ := link.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				attached = append(attached, attachment{name: link.Name, ip: prefix.Addr()})
			}
		}
	}
	return attached
}

func inContainer() bool {
	for _, marker := range []string{"/.dockerenv", "/run/.containerenv"} {
		if _, err := os.Stat(marker); err == nil {
			return true
		}
	}
	return os.Getenv("container") != "" || os.Getenv("KUBERNETES_SERVICE_HOST") != ""
}
