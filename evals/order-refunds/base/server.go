package orders

import (
	"encoding/json"
	"errors"
	"net/http"
)

type Server struct {
	store     *Store
	merchants map[string]string // by API key
}

func NewHandler(store *Store, merchants map[string]string) http.Handler {
	s := &Server{store: store, merchants: merchants}
	mux := http.NewServeMux()
	mux.Handle("GET /orders/{id}", s.authed(s.getOrder))
	mux.Handle("POST /orders/{id}/ship", s.authed(s.shipOrder))
	return mux
}

func (s *Server) authed(next func(*http.Request, string) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		merchant, ok := s.merchants[r.Header.Get("X-Api-Key")]
		if !ok {
			http.Error(w, "unknown key", http.StatusUnauthorized)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, 1<<16)
		result, err := next(r, merchant)
		switch {
		case errors.Is(err, ErrNotFound):
			http.Error(w, err.Error(), http.StatusNotFound)
		case errors.Is(err, ErrInvalid):
			http.Error(w, err.Error(), http.StatusBadRequest)
		case err != nil:
			http.Error(w, "internal error", http.StatusInternalServerError)
		default:
			w.Header().Set("Content-Type", "application/json")
			json.NewEncoder(w).Encode(result)
		}
	}
}
