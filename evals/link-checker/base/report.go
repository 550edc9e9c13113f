package main

import (
	"fmt"
	"io"
)

// report prints the broken links and returns their number.
func report(out io.Writer, links []Link, results map[string]error) int {
	broken := 0
	for _, link := range links {
		if err := results[link.URL]; err != nil {
			fmt.Fprintf(out, "%s:%d: %s: %v\n", link.File, link.Line, link.URL, err)
			broken++
		}
	}
	fmt.Fprintf(out, "%d links, %d broken\n", len(links), broken)
	return broken
}
