package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Link is one use of a URL in a Markdown file.
type Link struct {
	File string
	Line int
	URL  string
}

var linkPattern = regexp.MustCompile(`\]\((https?://[^)\s]+)\)`)

func extract(file, text string) []Link {
	var links []Link
	for i, line := range strings.Split(text, "\n") {
		for _, match := range linkPattern.FindAllStringSubmatch(line, -1) {
			links = append(links, Link{File: file, Line: i + 1, URL: match[1]})
		}
	}
	return links
}

func collect(root string) ([]Link, error) {
	var links []Link
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) != ".md" {
			return err
		}
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		links = append(links, extract(path, string(text))...)
		return nil
	})
	return links, err
}

func distinct(links []Link) []string {
	seen := make(map[string]bool)
	var urls []string
	for _, link := range links {
		if !seen[link.URL] {
			seen[link.URL] = true
			urls = append(urls, link.URL)
		}
	}
	return urls
}
