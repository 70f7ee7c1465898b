package server

import (
	"net"
	"syscall"
	"testing"
)

func TestAcceptedConnectionsGiveUpOnASilentPeer(t *testing.T) {
	listener, err := Listen(t.Context(), "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	phone, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer phone.Close()
	conn, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()

	socket, _ := conn.(*net.TCPConn).SyscallConn()
	var limit int
	_ = socket.Control(func(fd uintptr) { limit, err = syscall.GetsockoptInt(int(fd), syscall.IPPROTO_TCP, tcpUserTimeout) })
	if limit != unacknowledgedLimit {
		t.Errorf("the limit is %d ms (%v), want %d", limit, err, unacknowledgedLimit)
	}
}
