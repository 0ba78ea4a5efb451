// What the build tells a page about its notebook. lesson_page.py writes it.

import type { Output } from "../../built/scenes";
import type { Manifest } from "./downloads";

export interface Cell {
  number: number;
  step: number;
  source: string;
  is_for_projector: boolean;
  /** Archives without which it cannot run, and those that using its widgets will call for. */
  needs: string[];
  soon: string[];
}

export interface Plan {
  link: string;
  /** Of a lesson that a room may publish again while it runs. */
  mark: string;
  /** Whether anybody may read it. Only then is a copy kept for when the network is down. */
  is_public: boolean;
  /** Addresses, below the site's front page. */
  scripts: Record<string, string>;
  data: Record<string, string>;
  manifest: Manifest;
  cells: Cell[];
  /** The first question, as a new student sees it. It shows before Python has started. */
  preview: Output[];
  work: string[];
  /** The files of work on earlier editions, which the last step shows. */
  earlier: string[];
}
