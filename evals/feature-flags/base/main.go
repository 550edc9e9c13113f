package main

import (
	"log"
	"net/http"
	"time"

	"example.com/storefront/internal/flags"
)

func main() {
	var set flags.Set
	if err := set.Load("flags.json"); err != nil {
		log.Fatal(err)
	}
	go func() {
		for range time.Tick(30 * time.Second) {
			if err := set.Load("flags.json"); err != nil {
				log.Print(err)
			}
		}
	}()
	server := &http.Server{Addr: "127.0.0.1:8080", Handler: checkout(&set), ReadHeaderTimeout: 5 * time.Second}
	log.Fatal(server.ListenAndServe())
}
