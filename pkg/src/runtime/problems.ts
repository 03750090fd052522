// What can go wrong with a save, in words for a player.

const SENTENCES = {
  EMPTY: "There is nothing here to open.",
  NOT_A_SAVE: "This is not a save of this game.",
  OTHER_GAME: "This is a save of another game.",
  DAMAGED: "This save is damaged: part of it is missing or has been changed.",
  NEWER: "This save is from a newer version of the game. Update the game to open it.",
  WRONG_ENCODING: "Some characters in this file can't be read. Save it as UTF-8.",
  TOO_LARGE: "This is too large to be a save.",
  UNREADABLE_FILE: "This file could not be read.",
  STORAGE_FULL: "There is no room left to save. Export your game to keep it.",
  STORAGE_BLOCKED: "This browser doesn't let the game save. Export your game before you leave.",
  STORAGE_FAILED: "The place where the game is saved can't be reached.",
  ELSEWHERE: "This game is open somewhere else.",
  NOT_OPEN: "The game isn't open.",
  GAME_FAILED: "The game has run into an error.",
};

export type GameProblemCode = keyof typeof SENTENCES;

/** `message` is for the player, `code` for your own wording, and `cause` for your console. */
export class GameProblem extends Error {
  override readonly name = "GameProblem";

  constructor(
    readonly code: GameProblemCode,
    cause?: unknown,
  ) {
    super(SENTENCES[code], { cause });
  }
}

export const problemOf = (thrown: unknown): GameProblem =>
  thrown instanceof GameProblem ? thrown : new GameProblem("GAME_FAILED", thrown);
