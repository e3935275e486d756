"""Work that is done outside a request: leases, deliveries, threads and calls to other systems."""
