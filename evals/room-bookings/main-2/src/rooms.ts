import { Refused } from './time.ts';

export interface Room {
  id: string;
  group?: string;
}

export interface Directory {
  groupsOf(userId: string): Promise<string[]>;
}

const ROOMS: Room[] = [
  { id: 'atrium' },
  { id: 'library' },
  { id: 'studio', group: 'design' },
  { id: 'boardroom', group: 'directors' },
];

export function roomById(id: string): Room {
  const room = ROOMS.find((r) => r.id === id);
  if (!room) throw new Refused('No such room');
  return room;
}

export async function mayBook(directory: Directory, userId: string, room: Room) {
  return !room.group || (await directory.groupsOf(userId)).includes(room.group);
}
