package main

import (
	"fmt"
	"net/http"
)

// Checker asks servers whether URLs exist.
type Checker struct {
	Client *http.Client
}

// Check returns nil if the URL answers with a status below 400.
func (c *Checker) Check(url string) error {
	resp, err := c.Client.Head(url)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 {
		return fmt.Errorf("status %d", resp.StatusCode)
	}
	return nil
}

// CheckAll checks each distinct URL once.
func (c *Checker) CheckAll(links []Link) map[string]error {
	results := make(map[string]error)
	for _, link := range links {
		if _, done := results[link.URL]; !done {
			results[link.URL] = c.Check(link.URL)
		}
	}
	return results
}
