package main

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"time"
)

func main() {
	root := flag.String("root", ".", "folder of Markdown files")
	timeout := flag.Duration("timeout", time.Minute, "limit for each request, or 0 for none")
	workers := flag.Int("workers", 8, "requests in flight at once")
	flag.Parse()

	links, err := collect(*root)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	checker := &Checker{Client: &http.Client{Timeout: *timeout}, Workers: *workers}
	if report(os.Stdout, links, checker.CheckAll(links)) > 0 {
		os.Exit(1)
	}
}
