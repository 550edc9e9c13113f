package orders

import "sync"

// Store holds the orders of all merchants, under the numbers that checkout gives them.
type Store struct {
	mu     sync.Mutex
	orders map[string]Order
}

func NewStore() *Store {
	return &Store{orders: make(map[string]Order)}
}

func (s *Store) Put(o Order) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.orders[o.ID] = o.clone()
}

func (s *Store) Get(id string) (Order, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	o, ok := s.orders[id]
	return o.clone(), ok
}

// Update applies change atomically, and keeps nothing if it fails.
func (s *Store) Update(id string, change func(*Order) error) (Order, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored, ok := s.orders[id]
	if !ok {
		return Order{}, ErrNotFound
	}
	o := stored.clone()
	if err := change(&o); err != nil {
		return Order{}, err
	}
	s.orders[id] = o
	return o.clone(), nil
}
