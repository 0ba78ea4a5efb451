/* Written by widgets/tools/build.py. Change its sources, not this file. */
import art0 from "../art/lambs/apple.svg";
import art1 from "../art/lambs/bell.svg";
import art2 from "../art/lambs/pilgrim.svg";
import art3 from "../art/lambs/sheep.svg";
import art4 from "../art/lambs/shield.svg";
import art5 from "../art/lambs/star.svg";
import art6 from "../art/stone_age/arrowhead.svg";
import art7 from "../art/stone_age/back.svg";
import art8 from "../art/stone_age/berry.svg";
import art9 from "../art/stone_age/dog.svg";
import art10 from "../art/stone_age/fish.svg";
import art11 from "../art/stone_age/hut.svg";
import art12 from "../art/stone_age/martin.svg";
import art13 from "../art/stone_age/post.svg";
import art14 from "../art/stone_age/pot.svg";
import art15 from "../art/stone_age/tooth.svg";
import art16 from "../art/stone_age/tree.svg";
export const drawings = new Map([
  ["apple", art0],
  ["bell", art1],
  ["pilgrim", art2],
  ["sheep", art3],
  ["shield", art4],
  ["star", art5],
  ["arrowhead", art6],
  ["back", art7],
  ["berry", art8],
  ["dog", art9],
  ["fish", art10],
  ["hut", art11],
  ["martin", art12],
  ["post", art13],
  ["pot", art14],
  ["tooth", art15],
  ["tree", art16],
]);
