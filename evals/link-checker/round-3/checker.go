package main

import (
	"fmt"
	"net/http"
	"sync"
)

// Checker asks servers whether URLs exist.
type Checker struct {
	Client  *http.Client
	Workers int
}

func (c *Checker) request(method, url string) (*http.Response, error) {
	req, err := http.NewRequest(method, url, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("User-Agent", "linkcheck/1")
	return c.Client.Do(req)
}

// Check returns nil if the URL answers with a status below 400.
func (c *Checker) Check(url string) error {
	resp, err := c.request(http.MethodHead, url)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusMethodNotAllowed || resp.StatusCode == http.StatusNotImplemented {
		resp, err = c.request(http.MethodGet, url)
		if err != nil {
			return err
		}
	}
	if resp.StatusCode >= 400 {
		return fmt.Errorf("status %d", resp.StatusCode)
	}
	return nil
}

// CheckAll checks each distinct URL once.
func (c *Checker) CheckAll(links []Link) map[string]error {
	results := make(map[string]error)
	queue := make(chan string)
	var mu sync.Mutex
	record := func(url string, err error) {
		mu.Lock()
		defer mu.Unlock()
		results[url] = err
	}
	var wg sync.WaitGroup
	for range max(1, c.Workers) {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for url := range queue {
				record(url, c.Check(url))
			}
		}()
	}
	for _, url := range distinct(links) {
		queue <- url
	}
	close(queue)
	wg.Wait()
	return results
}
