// Written for Broadly and labelled by a language model. It shows the formats and charts; it measures nothing.
const PAIRS = {
  h_more_general: [
    ["A spaniel is asleep on the porch.", "A dog is asleep."],
    ["Maria planted tomatoes behind the school.", "Maria planted tomatoes."],
    ["The orchestra played a symphony in the old church.", "The orchestra played music in a building."],
    ["Three children are flying a red kite.", "Some children are flying a kite."],
    ["He has no pets.", "He has no cats."],
    ["All birds lay eggs.", "All sparrows lay eggs."],
    ["A nurse sprinted down the corridor.", "A person ran."],
    ["We had salmon and rice for dinner.", "We ate fish."],
    ["The storm tore the roof off our barn last night.", "A building was damaged."],
    ["My sister repairs violins.", "My sister repairs instruments."],
    ["Jonas whispered the answer.", "Jonas said the answer."],
    ["An owl hunts at night.", "A bird of some kind hunts at night."],
    ["The baker sold forty loaves before eight.", "The baker sold bread."],
    ["She never eats meat.", "She never eats roast pork."],
    ["Two pupils are solving an equation on the blackboard.", "Pupils are doing mathematics."],
    ["A surgeon boarded the ferry.", "A doctor boarded the boat."],
    ["The council closed the bridge because of the flood.", "The bridge was closed."],
    ["He wore sandals.", "He wore shoes."],
    ["Grandmother knitted a woollen scarf.", "A woman made something."],
    ["Hail broke the windows of the greenhouse.", "Some windows broke."],
    ["They left without any luggage.", "They left without any suitcases."],
    ["A pine fell across the path.", "A tree fell across the path."],
    ["The thief stole a gold necklace from the museum.", "A crime took place."],
    ["I drank a cup of strong coffee.", "I had a drink."],
  ],
  t_more_general: [
    ["Someone is cooking.", "A chef is frying onions."],
    ["She bought furniture.", "She bought a small oak table."],
    ["A vehicle blocked the road.", "A truck blocked the narrow road."],
    ["Nobody drank wine.", "Nobody drank alcohol."],
    ["The boy is playing a game.", "The boy is playing chess with his grandfather."],
    ["An insect landed on my arm.", "A wasp landed on my left arm."],
    ["Every teacher signed the letter.", "Every teacher and every parent signed the letter."],
    ["They live in Europe.", "They live in Lisbon."],
  ],
  equivalent: [
    ["The cat chased the mouse.", "The mouse was chased by the cat."],
    ["He purchased a new car.", "He bought a new automobile."],
    ["The film begins at noon.", "The movie starts at noon."],
    ["A woman is sitting on the sofa.", "A woman is sitting on the couch."],
    ["Tom is taller than Ben.", "Ben is shorter than Tom."],
    ["There is a horse in the field.", "A horse is in the field."],
  ],
  contradiction: [
    ["The shop is open.", "The shop is closed."],
    ["A girl is riding a bicycle.", "Nobody is riding a bicycle."],
    ["The train arrived on time.", "The train did not arrive."],
    ["The box holds exactly six eggs.", "The box holds exactly ten eggs."],
    ["Our team won the final.", "Our team lost the final."],
    ["The harbour froze over in January.", "The harbour stayed free of ice all January."],
  ],
  neither: [
    ["The dog bit the postman.", "The postman bit the dog."],
    ["It rained all morning.", "The library has a new roof."],
    ["A man is painting a fence.", "A man is wearing a hat."],
    ["Lena speaks Italian.", "Lena lives in Rome."],
    ["He hopes to win the race.", "He won the race."],
    ["A tall girl is reading.", "A girl is reading a newspaper."],
  ],
};

export function sampleFile(): File {
  // Mixed, so that whoever labels the sample cannot read the labels from its order.
  const rows = Object.entries(PAIRS)
    .flatMap(([label, pairs]) => pairs.map((pair) => [...pair, label].join("\t")))
    .map((row, index, all) => ({ row, place: (index * 7) % all.length }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ row }) => row);
  return new File([["text\thypothesis\tlabel", ...rows].join("\n")], "sample-model-labelled.tsv");
}
