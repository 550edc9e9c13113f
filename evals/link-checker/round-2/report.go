package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// report prints the broken links, grouped by URL, and returns their number.
func report(out io.Writer, links []Link, results map[string]error) int {
	links = slices.Clone(links)
	slices.SortStableFunc(links, func(a, b Link) int { return strings.Compare(a.URL, b.URL) })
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
