/** A workspace as a registry lists it. */
export interface WorkspaceEntry {
  id: string;
  name: string;
  description: string;
  current: boolean;
  location: string;
  type?: string;
}
