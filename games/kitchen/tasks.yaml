# The 30 tasks. Each goal and its description are both derived from `dishes`, so they cannot disagree.
# After any change, run `npx tsx scripts/kitchen-plans.ts`.
#
# A dish is a sandwich or a burger (its fillings, lowest first), a side (one item) or a soup. An ingredient is
# a kind, after what must be done to it: cut, cooked or fried. A precooked one starts out cooked.

# What can be done to each kind. A layout's spare ingredients are drawn from this list too.
pantry:
  bread: []
  bottombun: []
  topbun: []
  cheese: []
  lettuce: [iscuttable]
  tomato: [iscuttable]
  onion: [iscuttable, isfryableifcut]
  potato: [iscuttable, isfryableifcut]
  patty: [iscookable]
  chicken: [iscookable, isfryable]

sync:
  - title: Cheese sandwich
    stations: []
    dishes:
      - { kind: sandwich, of: [cheese], ordered: true }
  - title: Lettuce sandwich
    stations: [board]
    dishes:
      - { kind: sandwich, of: [cut lettuce], ordered: true }
  - title: Lettuce and tomato sandwich
    stations: [board]
    dishes:
      - { kind: sandwich, of: [cut lettuce, cut tomato] }
  - title: Plain burger
    stations: []
    dishes:
      - { kind: burger, of: [precooked patty], ordered: true }
  - title: Cheeseburger
    stations: []
    dishes:
      - { kind: burger, of: [precooked patty, cheese] }
  - title: Double cheeseburger
    stations: []
    dishes:
      - { kind: burger, of: [precooked patty, cheese, precooked patty, cheese], ordered: true }
  - title: Cheeseburger with salad
    stations: [board]
    dishes:
      - { kind: burger, of: [precooked patty, cheese, cut lettuce, cut tomato] }
  - title: Two chicken and lettuce sandwiches
    stations: [board]
    dishes:
      - { kind: sandwich, of: [precooked chicken, cut lettuce] }
      - { kind: sandwich, of: [precooked chicken, cut lettuce] }
  - title: Two burgers with salad
    stations: [board]
    dishes:
      - { kind: burger, of: [precooked patty, cut lettuce, cut tomato] }
      - { kind: burger, of: [precooked patty, cut lettuce, cut tomato] }
  - title: Onion cheeseburger and chicken salad sandwich
    stations: [board]
    dishes:
      - { kind: burger, of: [precooked patty, cheese, cut onion] }
      - { kind: sandwich, of: [precooked chicken, cut lettuce, cut tomato] }

async:
  - title: Chicken and cheese sandwich
    stations: [stove]
    dishes:
      - { kind: sandwich, of: [cooked chicken, cheese] }
  - title: Chicken and lettuce sandwich
    stations: [stove, board]
    dishes:
      - { kind: sandwich, of: [cooked chicken, cut lettuce] }
  - title: Fried chicken sandwich with salad
    stations: [fryer, board]
    dishes:
      - { kind: sandwich, of: [fried chicken, cut lettuce, cut tomato] }
  - title: Tomato burger with fries
    stations: [stove, fryer, board]
    dishes:
      - { kind: burger, of: [cooked patty, cut tomato] }
      - { kind: side, of: [cut fried potato] }
  - title: Onion cheeseburger with onion rings
    stations: [stove, fryer, board]
    dishes:
      - { kind: burger, of: [cooked patty, cheese, cut onion] }
      - { kind: side, of: [cut fried onion] }
  - title: Potato soup
    stations: [stove, sink, board]
    dishes:
      - { kind: soup, of: [potato] }
  - title: Onion soup
    stations: [stove, sink, board]
    dishes:
      - { kind: soup, of: [cut onion, cut onion, cut onion] }
  - title: Tomato soup and a chicken sandwich
    stations: [stove, sink, board]
    dishes:
      - { kind: soup, of: [tomato] }
      - { kind: sandwich, of: [cooked chicken, cut lettuce] }
  - title: Tomato and onion soup and two chicken sandwiches
    stations: [stove, sink, board]
    dishes:
      - { kind: soup, of: [cut tomato, cut onion] }
      - { kind: sandwich, of: [cooked chicken] }
      - { kind: sandwich, of: [cooked chicken] }
  - title: Soup, an onion ring burger and a chicken sandwich
    stations: [stove, fryer, sink, board]
    dishes:
      - { kind: soup, of: [onion, potato] }
      - { kind: burger, of: [cut lettuce, cut fried onion] }
      - { kind: sandwich, of: [cooked chicken, cut onion] }

multi:
  - title: Lettuce burger
    stations: [stove, board]
    dishes:
      - { kind: burger, of: [cooked patty, cut lettuce], ordered: true }
  - title: Burger with salad
    stations: [stove, board, board]
    dishes:
      - { kind: burger, of: [cooked patty, cut tomato, cut lettuce], ordered: true }
  - title: Fried chicken burger with onion rings
    stations: [fryer, board, board]
    dishes:
      - { kind: burger, of: [fried chicken, cut fried onion, cut lettuce] }
  - title: Chicken and lettuce sandwich
    stations: [stove, board]
    dishes:
      - { kind: sandwich, of: [cooked chicken, cut lettuce], ordered: true }
  - title: Chicken salad sandwich
    stations: [stove, board, board]
    dishes:
      - { kind: sandwich, of: [cooked chicken, cut lettuce, cut tomato] }
  - title: Double chicken and lettuce sandwich
    stations: [stove, stove, board, board]
    dishes:
      - { kind: sandwich, of: [cooked chicken, cut lettuce, cooked chicken, cut lettuce], ordered: true }
  - title: Vegetable soup
    stations: [stove, sink, board]
    dishes:
      - { kind: soup, of: [potato, cut onion, cut tomato] }
  - title: Tomato cheeseburger and a chicken sandwich
    stations: [stove, stove, board, board]
    dishes:
      - { kind: burger, of: [cooked patty, cheese, cut tomato], ordered: true }
      - { kind: sandwich, of: [cooked chicken, cut onion], ordered: true }
  - title: Two lettuce cheeseburgers
    stations: [stove, stove, board, board]
    dishes:
      - { kind: burger, of: [cooked patty, cheese, cut lettuce], ordered: true }
      - { kind: burger, of: [cooked patty, cheese, cut lettuce], ordered: true }
  - title: Chicken soup and cheese soup
    stations: [stove, stove, sink, sink, board, board]
    dishes:
      - { kind: soup, of: [potato, cut tomato, cooked chicken] }
      - { kind: soup, of: [potato, cheese, cut onion] }
