format: 2
totals: {all: 3}
