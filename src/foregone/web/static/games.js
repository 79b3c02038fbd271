// The games on offer. `start` names the fields that set up a position for advice.

import { codeBoard } from "./boards/code.js";
import { ghostBoard } from "./boards/ghost.js";
import { hangmanBoard } from "./boards/hangman.js";

const pegs = { board: codeBoard, views: ["play", "advice", "odds", "explore"], hasClues: true };
const letters = { ...pegs, views: [...pegs.views, "words"] };

export const GAMES = [
  {
    id: "ghost",
    name: "Ghost",
    tagline: "Add a letter in turn. Whoever completes a word loses.",
    board: ghostBoard,
    views: ["play", "advice", "explore", "crib", "words"],
    start: { position: { title: "Start from a fragment", default: null, examples: ["gho"] } },
  },
  {
    id: "hangman",
    name: "Hangman",
    tagline: "Find the word letter by letter: alone, in a duel, or against a perfect cheat.",
    board: hangmanBoard,
    views: ["play", "advice", "explore", "words"],
    start: { pattern: {}, missed: {} },
  },
  { id: "mastermind", name: "Mastermind", tagline: "Break a code of coloured pegs.", ...pegs },
  { id: "bulls", name: "Bulls and Cows", tagline: "Break a code of different digits.", ...pegs },
  {
    id: "bagels",
    name: "Bagels",
    tagline: "Break a short code in which every digit scores.",
    ...pegs,
  },
  {
    id: "wordle",
    name: "Wordle",
    tagline: "Find a word from the colours of its letters.",
    ...letters,
  },
  {
    id: "jotto",
    name: "Jotto",
    tagline: "Find a word from the number of letters in common.",
    ...letters,
  },
];
