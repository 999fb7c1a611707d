# What else bots call their fields, beside the `measures` of en/words.yml. English users say these very
# words. Each other pack gives its own under the same key.
measures:
  organic: {names: [organic, bio]}
  spicy: {names: [spicy, spice, spiciness, hot, heat]}
  vegan: {names: [vegan]}
  calories: {names: [calorie, kcal, cal]}
  protein: {names: [protein]}
  sugar: {names: [sugar, sweetness]}
  alcohol: {names: [alcohol, abv, alcoholic]}
  outdoor: {names: [outdoor, outside, terrace, patio]}
  aircon: {names: [ac, aircon, conditioning, conditioned, conditioner]}
  heating: {names: [heating, heated]}
  kitchen: {names: [kitchen, kitchenette]}
  bathrooms: {names: [bathroom, bath]}
  view: {names: [view]}
  beach: {names: [beach, sea]}
  centre: {names: [center, centre, downtown]}
  gym: {names: [gym, fitness]}
  sauna: {names: [sauna, spa, wellness]}
  accessible: {names: [accessible, wheelchair, accessibility]}
  luggage: {names: [luggage, baggage, bag, suitcase, trunk, boot]}
  insurance: {names: [insurance, insured]}
  deductible: {names: [deductible, excess, copay]}
  coverage: {names: [coverage, cover, covered]}
  deposit: {names: [deposit]}
  interest: {names: [interest, apr, apy, rate, yield]}
  cashback: {names: [cashback, bonus, reward]}
  contract: {names: [contract, commitment, binding]}
  unlimited: {names: [unlimited]}
  certificate: {names: [certificate, certified, certification, diploma]}
  trial: {names: [trial]}
  sales: {names: [sale, sold, order]}
  pages: {names: [page]}
  mileage: {names: [mileage, odometer]}
  range: {names: [range, autonomy]}
  consumption: {names: [consumption, kwh, usage]}
  automatic: {names: [automatic, auto]}
  electric: {names: [electric]}
  wireless: {names: [wireless, cordless, bluetooth]}
  foldable: {names: [foldable, folding]}
  suction: {names: [suction]}
  camera: {names: [camera, megapixel, mp]}
  load: {names: [load, payload]}
  capacity: {names: [capacity]}
  length: {names: [length, long]}
  difficulty: {names: [difficulty, level]}
  elevation: {names: [elevation, ascent, altitude, climb]}
  places: {names: [spot, left, remaining, vacancy]}
  guide: {names: [guide, guided]}
  meals: {names: [meal, lunch, dinner, food]}
  installation: {names: [installation, assembly, setup]}
  used: {names: [used, refurbished, secondhand]}
  vaccinated: {names: [vaccinated, vaccine]}
  neutered: {names: [neutered, sterilized, sterilised, spayed]}
  brand: {names: [brand, make, manufacturer]}
  material: {names: [material, fabric]}
  private: {names: [private, individual]}
  flavour: {names: [flavor, flavour, taste]}
