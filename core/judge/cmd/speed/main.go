// Speed prints the seconds that a real kube-scheduler spends placing the pods
// of a file of Nodes and Deployments. `make bench KUBE_BIN=DIR` calls it.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"podfit/core/judge/recorder"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "speed:", err)
		os.Exit(1)
	}
}

func run() error {
	if len(os.Args) != 3 {
		return errors.New("usage: speed BIN_DIR FILE")
	}
	stream, err := os.ReadFile(os.Args[2])
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	plane, err := recorder.Start(ctx, os.Args[1])
	if err != nil {
		return err
	}
	seconds, err := plane.TimeScheduler(stream)
	if err == nil {
		fmt.Println(seconds)
	}
	return errors.Join(err, plane.Stop())
}
