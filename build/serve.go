package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
)

// serve serves the built site on loopback.
func serve(args []string) error {
	if len(args) != 1 {
		return errors.New("serve takes a port")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+args[0])
	if err != nil {
		return fmt.Errorf("%w; choose another port with make serve PORT=8081", err)
	}
	fmt.Printf("podfit is at http://%s/\n", listener.Addr())
	return http.Serve(listener, http.FileServer(http.Dir(siteDir)))
}
