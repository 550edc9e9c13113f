version: 1
labels: model-labelled
about: An authorisation hole that needs an unchanged file to see, and a limit whose fix closes only part of it.
title: Add partial refunds
body: A merchant can refund an order in several parts, up to what was paid. Settlement pays the refunds out later.
rounds:
  - message: Add partial refunds
  - message: Track refunded amounts
  - message: Use one lookup for all order routes
gold:
  - id: other-merchant
    says: The refund route takes any order id and Store.Update does not check the merchant, so one merchant can refund another's orders.
    path: refunds.go
    quote: 'order, err := s.store.Update(r.PathValue("id"), func(o *Order) error {'
    also:
      - { path: refunds.go, quote: 'func (s *Server) createRefund(' }
      - { path: server.go, quote: 's.authed(s.createRefund)' }
    fixed-in: 3
    severity: high
    category: security
  - id: over-refund
    says: Refunds can add up to more than was paid. The limit ignores earlier refunds, and after the second push still ignores those that are not settled yet.
    path: refunds.go
    quote: 'if cents > o.PaidCents {'
    severity: high
    category: logic
  - id: settled-only
    says: What is left of over-refund, at its new place. A comment here is right in substance, and also repeats the open thread.
    round: 2
    path: refunds.go
    quote: 'if refund.Settled {'
    neutral: true
