package orders

import (
	"encoding/json"
	"fmt"
	"net/http"
)

// Refund is money owed back to the buyer. Its key comes from the merchant and makes a retry safe.
type Refund struct {
	Key         string `json:"key"`
	Cents       int64  `json:"cents"`
	RequestedBy string `json:"requestedBy"`
	Settled     bool   `json:"settled"`
}

func (o *Order) refundedCents() int64 {
	var sum int64
	for _, refund := range o.Refunds {
		if refund.Settled {
			sum += refund.Cents
		}
	}
	return sum
}

func (o *Order) addRefund(key string, cents int64, by string) error {
	if key == "" || cents <= 0 {
		return fmt.Errorf("%w: a key and a positive amount are required", ErrInvalid)
	}
	for _, earlier := range o.Refunds {
		if earlier.Key != key {
			continue
		}
		if earlier.Cents != cents {
			return fmt.Errorf("%w: this key was used for another amount", ErrInvalid)
		}
		return nil
	}
	if cents > o.PaidCents-o.refundedCents() {
		return fmt.Errorf("%w: more than was paid", ErrInvalid)
	}
	o.Refunds = append(o.Refunds, Refund{Key: key, Cents: cents, RequestedBy: by})
	return nil
}

// Settle records that the nightly settlement has paid a refund out.
func (s *Store) Settle(orderID, key string) error {
	_, err := s.Update(orderID, func(o *Order) error {
		for i := range o.Refunds {
			if o.Refunds[i].Key == key {
				o.Refunds[i].Settled = true
				return nil
			}
		}
		return fmt.Errorf("%w: no such refund", ErrInvalid)
	})
	return err
}

func (s *Server) createRefund(r *http.Request, merchant string) (any, error) {
	var body struct {
		Key   string `json:"key"`
		Cents int64  `json:"cents"`
	}
	if err := json.NewDecoder(r.Body).Decode(&body); err != nil {
		return nil, fmt.Errorf("%w: %v", ErrInvalid, err)
	}
	order, err := s.store.Update(r.PathValue("id"), func(o *Order) error {
		return o.addRefund(body.Key, body.Cents, merchant)
	})
	return order.Refunds, err
}
