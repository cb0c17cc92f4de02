// Answers each line of the file "questions" with an export's tracker or spot generator; hostcode.cpp is its twin.
import { readFileSync } from 'node:fs';
import { spotTable } from './spots.js';
import { Tracker } from './tracker.js';

for (const line of readFileSync('questions', 'utf8').trim().split('\n')) {
  const [question, ...words] = line.split(' '), numbers = words.map(Number);
  if (question === 'spots') {
    const [seed, groups, size, latitude, spread, cycle] = numbers;
    console.log(spotTable({ seed, groups, size, latitude, spread, cycle }).join(' '));
    continue;
  }
  const tracker = new Tracker();
  for (let i = 0; i < numbers.length; i += 6) tracker.follow(numbers.slice(i, i + 3), numbers.slice(i + 3, i + 6));
  console.log([tracker.turns, ...tracker.translation].join(' '));
}
