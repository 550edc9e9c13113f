package main

import (
	"fmt"
	"net/http"

	"example.com/storefront/internal/flags"
)

func checkout(set *flags.Set) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		express, err := set.On("express-checkout")
		if err != nil {
			http.Error(w, "internal error", http.StatusInternalServerError)
			return
		}
		if express {
			fmt.Fprintln(w, "Express checkout")
			return
		}
		fmt.Fprintln(w, "Checkout")
	}
}
