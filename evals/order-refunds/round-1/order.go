package orders

import (
	"errors"
	"slices"
)

var (
	ErrNotFound = errors.New("no such order")
	ErrInvalid  = errors.New("invalid request")
)

// Order is a purchase that has been paid for.
type Order struct {
	ID        string `json:"id"`
	Merchant  string `json:"-"`
	PaidCents int64  `json:"paidCents"`
	Shipped   bool   `json:"shipped"`

	Refunds []Refund `json:"refunds,omitempty"`
}

func (o Order) clone() Order {
	o.Refunds = slices.Clone(o.Refunds)
	return o
}
