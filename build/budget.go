package main

import (
	"fmt"
	"strings"
)

// Gzipped bytes.
const (
	firstVisitBudget = 2_000_000
	embedBudget      = 10_000
)

// checkBudgets fails when a first visit, with all that the service worker stores, or embed.js has grown too large.
func checkBudgets(firstVisit files, embed []byte) error {
	var table strings.Builder
	total := 0
	for _, name := range firstVisit.names() {
		size := transferSize(firstVisit[name])
		total += size
		fmt.Fprintf(&table, "\n%9d  %s", size, name)
	}
	if total > firstVisitBudget {
		return fmt.Errorf("a first visit takes %d bytes gzipped, over the budget of %d:%s", total, firstVisitBudget, &table)
	}
	embedSize := transferSize(embed)
	if embedSize > embedBudget {
		return fmt.Errorf("embed.js takes %d bytes gzipped, over the budget of %d", embedSize, embedBudget)
	}
	fmt.Printf("gzipped: first visit %d of %d bytes, embed.js %d of %d\n", total, firstVisitBudget, embedSize, embedBudget)
	return nil
}

// transferSize is what a host with gzip's default level sends. The engine is packed already, and goes as it is.
func transferSize(content []byte) int {
	return min(len(content), len(gzipped(content)))
}
