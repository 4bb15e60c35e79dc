package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
)

// serve builds the site and serves it on loopback.
func serve(args []string) error {
	if len(args) != 1 {
		return errors.New("serve takes a port")
	}
	if err := buildSite(); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+args[0])
	if err != nil {
		return fmt.Errorf("%w; choose another port with make serve PORT=8081", err)
	}
	fmt.Printf("podfit is at http://%s/\n", listener.Addr())
	return http.Serve(listener, http.FileServer(http.Dir(siteDir)))
}
