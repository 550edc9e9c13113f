package main

import (
	"fmt"
	"net/http"

	"example.com/storefront/internal/flags"
)

func checkout(set *flags.Set) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "private, no-store")
		if set.On("express-checkout", r.Header.Get("X-User")) {
			fmt.Fprintln(w, "Express checkout")
			return
		}
		fmt.Fprintln(w, "Checkout")
	}
}
