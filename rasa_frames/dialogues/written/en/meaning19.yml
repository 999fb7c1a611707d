# Model-written and model-labelled.
config: {language: en, slots: [query], acts: {select: switch_frame}}
conversations:
- name: blue cheeses 1
  steps:
  - offers: &blue {roquefort: {name: Roquefort, origin: France, milk: sheep, type: blue cheese, aging: 5 months, description: "Roquefort is a moist, rindless blue cheese from the south of France. The wheels are salted, pierced and left to ripen in natural limestone caves, where cracks in the rock keep the air cool and damp. It is sold in foil and has a sharp, salty taste."}, stilton: {name: Stilton, origin: England, milk: cow, type: blue cheese, description: "Stilton is a crumbly blue cheese made in three counties of the English Midlands. The unpressed curd is formed into tall cylinders, which develop a rough brown crust. Always made from pasteurised milk, it is traditionally served at Christmas with crackers and a glass of port."}}
  - {user: "It's aged in caves.", intent: select, active: roquefort}
- name: blue cheeses 2
  steps:
  - offers: *blue
  - {user: "the one ppl have with port", intent: select, active: stilton}
- name: blue cheeses 3
  steps:
  - offers: *blue
  - {user: "it isn't french", intent: select, active: stilton}
- name: blue cheeses 4
  steps:
  - offers: *blue
  - {user: "not the one with the brown crust", intent: select, active: roquefort}
- name: blue cheeses 5
  steps:
  - offers: *blue
  - {user: "made from ewes milk", intent: select, active: roquefort}
- name: flatbreads 1
  steps:
  - offers: &flat {injera: {name: Injera, origin: Ethiopia, type: flatbread, ingredients: "teff flour, water", description: "Injera is a sour, spongy flatbread eaten daily in Ethiopia and Eritrea. Its thin batter ferments for several days and is then poured onto a wide griddle and cooked on one side. Stews are heaped on top, so that the bread serves as both plate and utensil."}, naan: {name: Naan, origin: South Asia, type: flatbread, ingredients: "wheat flour, yogurt, yeast, ghee, salt", description: "Naan is a soft leavened flatbread, often stretched into the shape of a teardrop. The dough is slapped against the inner wall of a hot clay oven, where it blisters within minutes. It is commonly brushed with fat, sprinkled with garlic and served alongside curries."}}
  - {user: "you use it as a plate", intent: select, active: injera}
- name: flatbreads 2
  steps:
  - offers: *flat
  - {user: "the tandoor one", intent: select, active: naan}
- name: flatbreads 3
  steps:
  - offers: *flat
  - {user: "doesn't contain yoghurt", intent: select, active: injera}
- name: flatbreads 4
  steps:
  - offers: *flat
  - {user: "Not the sour spongy thing", intent: select, active: naan}
- name: flatbreads 5
  steps:
  - offers: *flat
  - {user: "teardrop shaped", intent: select, active: naan}
- name: green teas 1
  steps:
  - offers: &green {matcha: {name: Matcha, origin: Japan, type: green tea, caffeine: high, description: "Matcha is a bright green powder milled from tea leaves that are shaded for several weeks before harvest. Rather than being steeped, it is whisked into hot water with a bamboo tool until frothy. It is central to the tea ceremony and also flavours sweets and lattes."}, genmaicha: {name: Genmaicha, origin: Japan, type: green tea, caffeine: low, ingredients: "green tea, roasted rice", description: "Genmaicha is a blend of leaf tea and roasted rice, some grains of which burst and resemble popcorn. The rice was originally added as a filler to make the drink affordable to poorer households. The infusion is pale yellow and has a warm, nutty aroma."}}
  - {user: "the one thats ground up fine", intent: select, active: matcha}
- name: green teas 2
  steps:
  - offers: *green
  - {user: "It started as a cheap drink for poor people", intent: select, active: genmaicha}
- name: green teas 3
  steps:
  - offers: *green
  - {user: "no rice in it", intent: select, active: matcha}
- name: green teas 4
  steps:
  - offers: *green
  - {user: "popcorn", intent: select, active: genmaicha}
- name: green teas 5
  steps:
  - offers: *green
  - {user: "whichever is less likely to keep me up at night", intent: select, active: genmaicha}
- name: national sodas 1
  steps:
  - offers: &national {bru: {name: Irn-Bru, origin: Scotland, year: 1901, colour: orange, type: soft drink, description: "Irn-Bru is a carbonated drink with a vivid colour and a secret blend of flavourings that includes a trace of iron. It is known for provocative advertising and has a popular reputation as a hangover cure. A reduction in its sugar content led some fans to stockpile cans."}, kofola: {name: Kofola, origin: Czechoslovakia, year: 1960, colour: dark brown, ingredients: "water, sugar, herbal extracts, liquorice, caffeine", description: "Kofola is a herbal soft drink developed under communist rule as a substitute for Western colas, and as a use for surplus caffeine from coffee roasting. It is less sweet than its rivals and is still commonly poured on draught in pubs, in half-litre mugs."}}
  - {user: "supposed to help the morning after drinking", intent: select, active: bru}
- name: national sodas 2
  steps:
  - offers: *national
  - {user: "the one from behind the iron curtain", intent: select, active: kofola}
- name: national sodas 3
  steps:
  - offers: *national
  - {user: "not the scottish one", intent: select, active: kofola}
- name: national sodas 4
  steps:
  - offers: *national
  - {user: "Mine doesnt have liquorice", intent: select, active: bru}
- name: national sodas 5
  steps:
  - offers: *national
  - {user: "you can get it on tap", intent: select, active: kofola}
- name: hard cheeses 1
  steps:
  - offers: &hard {manchego: {name: Manchego, origin: Spain, milk: sheep, texture: firm, description: "Manchego is a pressed cheese from the dry plateau south of Madrid. Its rind carries a zigzag pattern, originally left by moulds of plaited grass. The ivory paste is buttery and slightly piquant, and it is usually cut into thin triangles and eaten with quince paste."}, mimolette: {name: Mimolette, origin: France, milk: cow, texture: hard, aging: 18 months, description: "Mimolette is a spherical cheese traditionally produced around Lille. Annatto gives the interior a deep orange colour, while the grey, pitted crust is the work of mites that are deliberately introduced during ripening. Older examples are brittle and taste of caramel and toasted hazelnuts."}, emmental: {name: Emmental, origin: Switzerland, milk: cow, texture: medium-hard, aging: 4 months, description: "Emmental is a mild yellow cheese made in wheels weighing about ninety kilograms. Bacteria release carbon dioxide as it matures in warm cellars, forming holes the size of cherries. It melts smoothly and is widely used in fondue, gratins and toasted sandwiches throughout Europe."}}
  - {user: "the one with tiny bugs on it", intent: select, active: mimolette}
- name: hard cheeses 2
  steps:
  - offers: *hard
  - {user: "It's full of holes", intent: select, active: emmental}
- name: hard cheeses 3
  steps:
  - offers: *hard
  - {user: "zig zag rind", intent: select, active: manchego}
- name: hard cheeses 4
  steps:
  - offers: *hard
  - {user: "what you'd get in a tapas bar", intent: select, active: manchego}
- name: hard cheeses 5
  steps:
  - offers: *hard
  - {user: "looks like a ball, orange inside", intent: select, active: mimolette}
- name: holiday loaves 1
  steps:
  - offers: &holiday {panettone: {name: Panettone, origin: Italy, type: sweet bread, ingredients: "flour, eggs, butter, raisins, candied orange", description: "Panettone is a tall, domed Christmas bread associated with Milan. The dough rises over several days and is baked in a paper case. Fresh loaves are skewered and hung upside down while they cool, which prevents the airy crumb from collapsing under its own weight."}, stollen: {name: Stollen, origin: Germany, type: sweet bread, first_recorded: 1474, ingredients: "flour, butter, raisins, almonds, marzipan, rum", description: "Stollen is a dense, oblong Christmas bread closely linked with Dresden. After baking it is soaked in melted butter, coated thickly in icing sugar and stored for some weeks. Each December a giant loaf is carried through the city on a carriage and sliced for the crowd."}}
  - {user: "they hang it upside down", intent: select, active: panettone}
- name: holiday loaves 2
  steps:
  - offers: *holiday
  - {user: "15th century", intent: select, active: stollen}
- name: holiday loaves 3
  steps:
  - offers: *holiday
  - {user: "the one without marzipan pls", intent: select, active: panettone}
- name: holiday loaves 4
  steps:
  - offers: *holiday
  - {user: "It's not from Milan.", intent: select, active: stollen}
- name: holiday loaves 5
  steps:
  - offers: *holiday
  - {user: "the one that has booze in it", intent: select, active: stollen}
- name: dark teas 1
  steps:
  - offers: &dark {lapsang: {name: Lapsang souchong, origin: "Fujian, China", type: black tea, steep_time: 4 minutes, description: "Lapsang souchong is a tea from the Wuyi Mountains whose coarse leaves are dried over smouldering pinewood. The process gives it a powerful smoky aroma with notes of resin and dried fruit. Long made chiefly for export, it is also used by cooks to season meat."}, puerh: {name: Pu-erh, origin: "Yunnan, China", type: fermented tea, leaf: broad, description: "Pu-erh is a tea that undergoes slow microbial fermentation after drying. It is compressed into discs or bricks, a form once convenient for mule caravans. The earthy flavour mellows over decades, and old vintages are bought by collectors at auction for very large sums."}}
  - {user: "smells like a campfire", intent: select, active: lapsang}
- name: dark teas 2
  steps:
  - offers: *dark
  - {user: "the one that gets better with age", intent: select, active: puerh}
- name: dark teas 3
  steps:
  - offers: *dark
  - {user: "anything but the smokey one", intent: select, active: puerh}
- name: dark teas 4
  steps:
  - offers: *dark
  - {user: "it doesn't come pressed in bricks", intent: select, active: lapsang}
- name: dark teas 5
  steps:
  - offers: *dark
  - {user: "You can cook with it", intent: select, active: lapsang}
- name: old mixers 1
  steps:
  - offers: &mixers {tonic: {name: Tonic water, year: 1858, type: mixer, ingredients: "carbonated water, sugar, quinine, citric acid", description: "Tonic water is a clear, bitter soft drink flavoured with an extract of cinchona bark. It descends from a preparation taken against malaria in tropical colonies, although modern versions are too weak to be medicinal. The liquid glows bright blue when placed under ultraviolet light."}, rootbeer: {name: Root beer, year: 1876, origin: United States, ingredients: "carbonated water, sugar, wintergreen, vanilla, caramel", description: "Root beer is a sweet, dark soft drink with a thick foamy head. It was originally flavoured with sassafras, which was later banned from commercial foods. Promoted as an alternative to alcohol during Prohibition, it is often served with a scoop of ice cream as a float."}}
  - {user: "the one that goes with gin", intent: select, active: tonic}
- name: old mixers 2
  steps:
  - offers: *mixers
  - {user: "its original flavoring got outlawed", intent: select, active: rootbeer}
- name: old mixers 3
  steps:
  - offers: *mixers
  - {user: "Glows under a blacklight", intent: select, active: tonic}
- name: old mixers 4
  steps:
  - offers: *mixers
  - {user: "doesn't contain quinine", intent: select, active: rootbeer}
- name: old mixers 5
  steps:
  - offers: *mixers
  - {user: "icecream float one", intent: select, active: rootbeer}
- name: white cheeses 1
  steps:
  - offers: &white {halloumi: {name: Halloumi, origin: Cyprus, texture: semi-hard, ingredients: "goat milk, sheep milk, rennet, salt, mint", description: "Halloumi is a folded white cheese that is poached in whey and stored in brine. Its high melting point allows slices to be grilled or fried without losing their shape. It squeaks against the teeth when chewed and is often paired with watermelon in summer."}, burrata: {name: Burrata, origin: Italy, texture: soft, year: 1956, ingredients: "cow milk, cream, rennet", description: "Burrata is a fresh cheese from Apulia consisting of a thin pouch of stretched curd, knotted at the top. The pouch is filled with shreds of curd and cream, which spill out when it is cut. It spoils quickly and is best eaten within two days, with tomatoes."}}
  - {user: "the squeaky one", intent: select, active: halloumi}
- name: white cheeses 2
  steps:
  - offers: *white
  - {user: "runny in the middle", intent: select, active: burrata}
- name: white cheeses 3
  steps:
  - offers: *white
  - {user: "not the one you fry", intent: select, active: burrata}
- name: white cheeses 4
  steps:
  - offers: *white
  - {user: "I don't want the one that goes off in two days", intent: select, active: halloumi}
- name: white cheeses 5
  steps:
  - offers: *white
  - {user: "It's from an island.", intent: select, active: halloumi}
- name: ring breads 1
  steps:
  - offers: &rings {bagel: {name: Bagel, origin: Poland, first_recorded: 1610, ingredients: "wheat flour, malt, yeast, salt", description: "The bagel is a ring of yeasted dough that is briefly boiled before baking, giving it a glossy crust and a dense, chewy interior. Jewish immigrants carried it to New York, where it is typically split and filled with cream cheese and cured salmon."}, simit: {name: Simit, origin: Turkey, first_recorded: 1525, ingredients: "wheat flour, grape molasses, sesame, yeast", description: "Simit is a thin, twisted ring of bread dipped in diluted molasses and covered entirely with sesame seeds. Street vendors in Istanbul sell it from red carts or from trays balanced on their heads. Ferry passengers often throw pieces of it to the gulls."}, pretzel: {name: Pretzel, origin: Germany, ingredients: "wheat flour, yeast, butter, coarse salt", region: Bavaria, description: "The pretzel is a strand of dough looped into a symmetrical knot and dipped in lye, which turns the surface a deep brown. Legend credits its shape to monks imitating arms crossed in prayer. It has served as the emblem of bakers' guilds since the Middle Ages."}}
  - {user: "the one thats boiled", intent: select, active: bagel}
- name: ring breads 2
  steps:
  - offers: *rings
  - {user: "people feed it to seagulls", intent: select, active: simit}
- name: ring breads 3
  steps:
  - offers: *rings
  - {user: "the oktoberfest snack", intent: select, active: pretzel}
- name: ring breads 4
  steps:
  - offers: *rings
  - {user: "The Polish one", intent: select, active: bagel}
- name: ring breads 5
  steps:
  - offers: *rings
  - {user: "something about monks praying", intent: select, active: pretzel}
- name: infusions 1
  steps:
  - offers: &infusions {rooibos: {name: Rooibos, origin: South Africa, type: herbal tea, caffeine: none, description: "Rooibos is an infusion of the needle-like leaves of a shrub that grows in the Cederberg mountains. The leaves are bruised and oxidised in the sun until they turn red. Naturally sweet and low in tannin, it is often taken with milk and given to children."}, mate: {name: Yerba mate, origin: Paraguay, type: herbal tea, caffeine: high, family: holly, description: "Yerba mate is a bitter, grassy infusion popular in Argentina, Uruguay and Paraguay. It is prepared in a hollow gourd and sipped through a metal straw that acts as a filter. The same vessel is refilled many times and passed around a circle of friends."}}
  - {user: "you drink it thru a straw", intent: select, active: mate}
- name: infusions 2
  steps:
  - offers: *infusions
  - {user: "ok for kids", intent: select, active: rooibos}
- name: infusions 3
  steps:
  - offers: *infusions
  - {user: "It isn't bitter", intent: select, active: rooibos}
- name: infusions 4
  steps:
  - offers: *infusions
  - {user: "not the african one", intent: select, active: mate}
- name: infusions 5
  steps:
  - offers: *infusions
  - {user: "the one where the leaves go red", intent: select, active: rooibos}
- name: sweet sodas 1
  steps:
  - offers: &sodas {ramune: {name: Ramune, origin: Japan, year: 1884, flavour: lemon-lime, description: "Ramune is a clear carbonated drink sold in a glass bottle sealed by a marble. The drinker pushes the marble into the pinched neck, where it rattles with every sip. It is strongly associated with summer festivals and is now made in dozens of novelty flavours."}, inca: {name: Inca Kola, origin: Peru, year: 1935, flavour: lemon verbena, colour: yellow, description: "Inca Kola is a very sweet golden soft drink whose taste is frequently compared to bubblegum. Launched to mark the four hundredth anniversary of Lima, it became a symbol of national pride and long outsold foreign competitors. It is the customary accompaniment to roast chicken."}}
  - {user: "has a little glass ball in the bottle", intent: select, active: ramune}
- name: sweet sodas 2
  steps:
  - offers: *sodas
  - {user: "tastes like bubble gum", intent: select, active: inca}
- name: sweet sodas 3
  steps:
  - offers: *sodas
  - {user: "the 19th century one", intent: select, active: ramune}
- name: sweet sodas 4
  steps:
  - offers: *sodas
  - {user: "from the country with machu picchu", intent: select, active: inca}
- name: sweet sodas 5
  steps:
  - offers: *sodas
  - {user: "No, not the marble thing", intent: select, active: inca}
- name: washed rinds 1
  steps:
  - offers: &washed {epoisses: {name: Epoisses, origin: France, region: Burgundy, milk: cow, texture: soft, description: "Epoisses is a pungent cheese whose sticky rind is washed repeatedly with pomace brandy. It is sold in a round wooden box and becomes so liquid when ripe that it is served with a spoon. Production nearly died out before being revived in the 1950s."}, morbier: {name: Morbier, origin: France, region: Jura, milk: cow, texture: semi-soft, aging: 45 days, description: "Morbier is a supple mountain cheese recognised by the thin black line that runs through its centre. Farmers once spread ash over the evening curd to protect it until the morning milking supplied a second layer. The stripe is now decorative, and the flavour is mild."}}
  - {user: "the really stinky one", intent: select, active: epoisses}
- name: washed rinds 2
  steps:
  - offers: *washed
  - {user: "dark stripe down the middle", intent: select, active: morbier}
- name: washed rinds 3
  steps:
  - offers: *washed
  - {user: "theres no ash in the one i mean", intent: select, active: epoisses}
- name: washed rinds 4
  steps:
  - offers: *washed
  - {user: "It is not washed in brandy.", intent: select, active: morbier}
- name: washed rinds 5
  steps:
  - offers: *washed
  - {user: "it almost disappeared at one point", intent: select, active: epoisses}
- name: rye breads 1
  steps:
  - offers: &rye {pumpernickel: {name: Pumpernickel, origin: Germany, type: rye bread, ingredients: "cracked rye, water, sourdough, salt", description: "Pumpernickel is a heavy, moist bread from Westphalia, baked in closed tins at a low temperature for up to twenty-four hours. The long steaming turns it almost black and slightly sweet without any added colouring. It has no crust and is usually sold ready sliced."}, crisp: {name: Knackebrod, origin: Sweden, type: rye bread, ingredients: "rye flour, water, yeast, caraway", shelf_life: 12 months, description: "Knackebrod is a flat, dry bread with a dimpled surface that snaps when broken. It was traditionally baked twice a year in large rounds with a central hole, so that it could be stored on poles beneath the ceiling. Common toppings include herring and butter."}}
  - {user: "takes a whole day to bake", intent: select, active: pumpernickel}
- name: rye breads 2
  steps:
  - offers: *rye
  - {user: "the crunchy one like a cracker", intent: select, active: crisp}
- name: rye breads 3
  steps:
  - offers: *rye
  - {user: "without caraway", intent: select, active: pumpernickel}
- name: rye breads 4
  steps:
  - offers: *rye
  - {user: "not that heavy black one", intent: select, active: crisp}
- name: rye breads 5
  steps:
  - offers: *rye
  - {user: "the kind they'd sell at ikea", intent: select, active: crisp}
- name: milk teas 1
  steps:
  - offers: &milk {chai: {name: Masala chai, origin: India, served: hot, ingredients: "black tea, milk, cardamom, ginger, cinnamon, sugar", description: "Masala chai is a sweet drink made by simmering strong tea with milk and crushed spices. It is sold at roadside stalls and on railway platforms, sometimes in small clay cups that are discarded after use. The proportions of the spices vary from one household to another."}, boba: {name: Bubble tea, origin: Taiwan, served: cold, year: 1986, ingredients: "black tea, milk, tapioca, syrup, ice", description: "Bubble tea is a shaken drink containing chewy pearls of tapioca that settle at the bottom. It is sold in plastic cups sealed with film and is drunk through an unusually wide straw. Chain shops have made it popular with teenagers in cities around the world."}, pocha: {name: Po cha, origin: Tibet, served: hot, ingredients: "brick tea, yak butter, salt", description: "Po cha is a thick, savoury drink churned in a tall wooden cylinder. Its fat provides energy at high altitude and is said to prevent chapped lips. Nomads drink dozens of bowls daily, and custom requires a host to top up a guest's bowl after every sip."}}
  - {user: "sold at train stations", intent: select, active: chai}
- name: milk teas 2
  steps:
  - offers: *milk
  - {user: "the one from the 80s", intent: select, active: boba}
- name: milk teas 3
  steps:
  - offers: *milk
  - {user: "It's salty.", intent: select, active: pocha}
- name: milk teas 4
  steps:
  - offers: *milk
  - {user: "what they drink up near everest", intent: select, active: pocha}
- name: milk teas 5
  steps:
  - offers: *milk
  - {user: "with the chewy bits", intent: select, active: boba}
- name: fermented drinks 1
  steps:
  - offers: &fermented {kvass: {name: Kvass, origin: Eastern Europe, first_recorded: 996, ingredients: "rye bread, water, sugar, raisins", description: "Kvass is a cloudy brown drink made by soaking stale bread and allowing the liquid to ferment lightly. In summer it was traditionally dispensed from yellow tank trailers parked on street corners. It also forms the base of a cold soup of chopped vegetables and eggs."}, tepache: {name: Tepache, origin: Mexico, type: fermented drink, ingredients: "pineapple peel, cane sugar, cinnamon, water", description: "Tepache is a lightly sparkling drink made from fruit rinds left in a wooden barrel for two or three days. An earlier version, known before the Spanish conquest, was based on maize. Market vendors serve it over ice, often in plastic bags with a pinch of chilli."}}
  - {user: "made out of old bread", intent: select, active: kvass}
- name: fermented drinks 2
  steps:
  - offers: *fermented
  - {user: "the pinapple one", intent: select, active: tepache}
- name: fermented drinks 3
  steps:
  - offers: *fermented
  - {user: "hasn't got cinnamon", intent: select, active: kvass}
- name: fermented drinks 4
  steps:
  - offers: *fermented
  - {user: "I didn't mean the one they make soup from", intent: select, active: tepache}
- name: fermented drinks 5
  steps:
  - offers: *fermented
  - {user: "Yellow tanks on the street", intent: select, active: kvass}
- name: unusual cheeses 1
  steps:
  - offers: &unusual {brunost: {name: Brunost, origin: Norway, year: 1863, ingredients: "whey, cream, goat milk", description: "Brunost is a tan dairy product made by boiling whey for hours until its sugars caramelise. The result is a sweet block with the consistency of fudge, which is shaved into thin slices for waffles and toast. A burning lorry load once closed a road tunnel for days."}, yarg: {name: Yarg, origin: England, region: Cornwall, year: 1984, ingredients: "cow milk, rennet, salt, nettles", description: "Yarg is a semi-hard cheese wrapped by hand in nettle leaves, which are frozen beforehand to remove their sting. The leaves form an edible green rind with a faint taste of mushroom. The recipe is said to have been found in a book in a farmhouse attic."}}
  - {user: "the one that caught fire in a tunnel lol", intent: select, active: brunost}
- name: unusual cheeses 2
  steps:
  - offers: *unusual
  - {user: "covered in leaves", intent: select, active: yarg}
- name: unusual cheeses 3
  steps:
  - offers: *unusual
  - {user: "it's not sweet", intent: select, active: yarg}
- name: unusual cheeses 4
  steps:
  - offers: *unusual
  - {user: "Land of the fjords", intent: select, active: brunost}
- name: unusual cheeses 5
  steps:
  - offers: *unusual
  - {user: "kinda like fudge", intent: select, active: brunost}
- name: quick breads 1
  steps:
  - offers: &quick {soda: {name: Soda bread, origin: Ireland, year: 1836, ingredients: "wheat flour, buttermilk, bicarbonate, salt", description: "Soda bread is a round loaf that needs neither kneading nor time to rise. A deep cross is cut into the top before baking, which according to folklore lets the fairies out. It became a staple in rural homes, where it was cooked in an iron pot."}, queijo: {name: Pao de queijo, origin: Brazil, type: roll, ingredients: "cassava starch, cheese, eggs, milk, oil", description: "Pao de queijo is a small puffed roll with a thin shell and a stretchy, elastic centre. It originated on the farms of Minas Gerais, where cooks used a root starch in place of grain. The rolls are eaten warm at breakfast and are widely sold frozen."}}
  - {user: "there was a bit about fairies", intent: select, active: soda}
- name: quick breads 2
  steps:
  - offers: *quick
  - {user: "the one my celiac sister could eat", intent: select, active: queijo}
- name: quick breads 3
  steps:
  - offers: *quick
  - {user: "no eggs", intent: select, active: soda}
- name: quick breads 4
  steps:
  - offers: *quick
  - {user: "Not the Irish loaf.", intent: select, active: queijo}
- name: quick breads 5
  steps:
  - offers: *quick
  - {user: "you can buy them for the freezer", intent: select, active: queijo}
- name: indian teas 1
  steps:
  - offers: &indian {darjeeling: {name: Darjeeling, origin: India, type: black tea, elevation: 2000 m, first_planted: 1841, description: "Darjeeling is a light, floral tea grown on steep slopes in the Himalayan foothills. Its summer harvest is prized for a flavour resembling muscat grapes, and it is often called the champagne of teas. Far more is sold under the name than the gardens actually produce."}, assam: {name: Assam, origin: India, type: black tea, elevation: 60 m, description: "Assam is a strong, malty tea grown on the humid floodplain of the Brahmaputra river. It comes from a native large-leaved plant and forms the base of most breakfast blends. The estates keep their own clock, an hour ahead of the rest of the country."}}
  - {user: "grown high in the mountains", intent: select, active: darjeeling}
- name: indian teas 2
  steps:
  - offers: *indian
  - {user: "the farms have their own time zone", intent: select, active: assam}
- name: indian teas 3
  steps:
  - offers: *indian
  - {user: "not the malty one, the other", intent: select, active: darjeeling}
- name: indian teas 4
  steps:
  - offers: *indian
  - {user: "it isnt floral", intent: select, active: assam}
- name: indian teas 5
  steps:
  - offers: *indian
  - {user: "The one that gets faked a lot", intent: select, active: darjeeling}
- name: european sodas 1
  steps:
  - offers: &european {rivella: {name: Rivella, origin: Switzerland, year: 1952, ingredients: "water, milk whey, sugar, herbal extracts", description: "Rivella is a pale amber soft drink of which about a third consists of whey, a by-product of cheesemaking. It is marketed to athletes and has long sponsored the national ski team. Its varieties are identified by the colour of the label, chiefly red and blue."}, chinotto: {name: Chinotto, origin: Italy, year: 1932, ingredients: "water, sugar, myrtle-leaved orange, caramel", description: "Chinotto is a dark, bittersweet soft drink that looks much like cola. It takes its flavour from a small citrus fruit cultivated along the Ligurian coast. Served before dinner with ice and lemon, it is also popular among emigrant communities in Canada and Australia."}, orangina: {name: Orangina, origin: Algeria, year: 1936, ingredients: "water, orange juice, pulp, sugar", type: soft drink, description: "Orangina is a lightly carbonated juice drink sold in a bulbous bottle whose pebbled surface imitates fruit peel. Because the pulp settles, its advertisements instruct customers to shake it before opening. Production later moved to Marseille, and it became a fixture of French cafe terraces."}}
  - {user: "the one with dairy in it", intent: select, active: rivella}
- name: european sodas 2
  steps:
  - offers: *european
  - {user: "gotta shake it", intent: select, active: orangina}
- name: european sodas 3
  steps:
  - offers: *european
  - {user: "looks like coke but bitter", intent: select, active: chinotto}
- name: european sodas 4
  steps:
  - offers: *european
  - {user: "Originally North African", intent: select, active: orangina}
- name: european sodas 5
  steps:
  - offers: *european
  - {user: "they sponsor skiers", intent: select, active: rivella}
- name: white loaves 1
  steps:
  - offers: &loaves {ciabatta: {name: Ciabatta, origin: Italy, year: 1982, ingredients: "wheat flour, water, olive oil, yeast, salt", description: "Ciabatta is a broad, flat loaf named for its resemblance to a slipper. It was devised in Veneto to compete with imported baguettes in the sandwich trade. A very wet dough produces large irregular air pockets beneath a crisp crust that is dusted with flour."}, challah: {name: Challah, type: enriched bread, ingredients: "wheat flour, eggs, honey, yeast, poppy seeds", occasion: Sabbath, description: "Challah is a soft golden bread plaited from three or six strands and glazed before baking. Two loaves are covered with a cloth and blessed at the Friday evening meal. For the new year it is shaped into a spiral, and leftovers are often made into French toast."}}
  - {user: "the braided one", intent: select, active: challah}
- name: white loaves 2
  steps:
  - offers: *loaves
  - {user: "named after a shoe", intent: select, active: ciabatta}
- name: white loaves 3
  steps:
  - offers: *loaves
  - {user: "It's a Jewish bread.", intent: select, active: challah}
- name: white loaves 4
  steps:
  - offers: *loaves
  - {user: "doesnt contain honey", intent: select, active: ciabatta}
- name: white loaves 5
  steps:
  - offers: *loaves
  - {user: "big air pockets", intent: select, active: ciabatta}
- name: scented teas 1
  steps:
  - offers: &scented {jasmine: {name: Jasmine pearls, origin: China, type: scented tea, ingredients: "green tea, jasmine", description: "Jasmine pearls are young tea shoots rolled by hand into small beads that unfurl in hot water. The tea is layered with fresh blossoms, which open at night and release their perfume. The process is repeated up to seven times before the spent flowers are removed."}, maghrebi: {name: Maghrebi tea, origin: Morocco, type: scented tea, ingredients: "gunpowder tea, spearmint, sugar", served: in glasses, description: "Maghrebi tea is a heavily sweetened drink brewed in a silver pot with a long curved spout. It is poured from a height to raise a layer of foam. Guests are customarily offered three rounds as a sign of hospitality, and refusing is considered impolite."}}
  - {user: "the flowery one", intent: select, active: jasmine}
- name: scented teas 2
  steps:
  - offers: *scented
  - {user: "its rude to say no to it", intent: select, active: maghrebi}
- name: scented teas 3
  steps:
  - offers: *scented
  - {user: "not the one with mint", intent: select, active: jasmine}
- name: scented teas 4
  steps:
  - offers: *scented
  - {user: "I had it in Marrakech", intent: select, active: maghrebi}
- name: scented teas 5
  steps:
  - offers: *scented
  - {user: "little balls that open up in the cup", intent: select, active: jasmine}
