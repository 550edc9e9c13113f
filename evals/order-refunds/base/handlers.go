package orders

import "net/http"

func (s *Server) owned(r *http.Request, merchant string) (Order, error) {
	o, ok := s.store.Get(r.PathValue("id"))
	if !ok || o.Merchant != merchant {
		return Order{}, ErrNotFound
	}
	return o, nil
}

func (s *Server) getOrder(r *http.Request, merchant string) (any, error) {
	return s.owned(r, merchant)
}

func (s *Server) shipOrder(r *http.Request, merchant string) (any, error) {
	order, err := s.owned(r, merchant)
	if err != nil {
		return nil, err
	}
	return s.store.Update(order.ID, func(o *Order) error {
		o.Shipped = true
		return nil
	})
}
