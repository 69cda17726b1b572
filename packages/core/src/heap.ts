type RecordClass<Item> = new (heap: Heap, address: number) => Item;

/** Where a list's items are, how many it has and has room for, and the bytes of each. */
export type ListHeader = Readonly<Record<"data" | "length" | "capacity" | "stride", number>>;

/** A world's WebAssembly memory. Growing it detaches every view, so they are always fetched from here. */
export class Heap {
  readonly memory: WebAssembly.Memory;
  readonly headerClass: RecordClass<ListHeader>;
  view: DataView;
  bytes: Uint8Array;

  /** `headerClass` comes from the generated layout, which is built on this module. */
  constructor(memory: WebAssembly.Memory, headerClass: RecordClass<ListHeader>) {
    this.memory = memory;
    this.headerClass = headerClass;
    this.view = new DataView(memory.buffer);
    this.bytes = new Uint8Array(memory.buffer);
  }

  refresh(): void {
    this.view = new DataView(this.memory.buffer);
    this.bytes = new Uint8Array(this.memory.buffer);
  }
}

/** A view of one of the kernels' lists. */
export class ListView {
  readonly heap: Heap;
  /** Of the list's header, which never moves. */
  readonly address: number;
  private readonly header: ListHeader;

  constructor(heap: Heap, address: number) {
    this.heap = heap;
    this.address = address;
    this.header = new heap.headerClass(heap, address);
  }

  get data(): number {
    return this.header.data;
  }

  get length(): number {
    return this.header.length;
  }

  get capacity(): number {
    return this.header.capacity;
  }

  get stride(): number {
    return this.header.stride;
  }
}

export class RecordList<Item> extends ListView {
  private readonly itemClass: RecordClass<Item>;

  constructor(heap: Heap, address: number, itemClass: RecordClass<Item>) {
    super(heap, address);
    this.itemClass = itemClass;
  }

  /** Valid until the list next grows. */
  at(index: number): Item {
    return new this.itemClass(this.heap, this.data + index * this.stride);
  }

  map<Result>(convert: (item: Item, index: number) => Result): Result[] {
    const results: Result[] = [];
    for (let index = 0; index < this.length; index++) results.push(convert(this.at(index), index));
    return results;
  }
}

interface ArrayClass<Items> {
  new (buffer: ArrayBuffer, offset: number, length: number): Items;
  readonly BYTES_PER_ELEMENT: number;
}

export class NumberList<Items extends ArrayBufferView> extends ListView {
  private readonly arrayClass: ArrayClass<Items>;
  private cached: Items | undefined;
  private cachedData: number = 0;
  private cachedCapacity: number = 0;
  private cachedFrom: DataView | undefined;

  constructor(heap: Heap, address: number, arrayClass: ArrayClass<Items>) {
    super(heap, address);
    this.arrayClass = arrayClass;
  }

  /** Over the list's whole capacity. It is the same array until the list or the memory grows. */
  get items(): Items {
    const { data, capacity, heap } = this;
    if (this.cached && data === this.cachedData && capacity === this.cachedCapacity && heap.view === this.cachedFrom) {
      return this.cached;
    }
    this.cachedData = data;
    this.cachedCapacity = capacity;
    this.cachedFrom = heap.view;
    this.cached = new this.arrayClass(
      heap.memory.buffer,
      data,
      (capacity * this.stride) / this.arrayClass.BYTES_PER_ELEMENT,
    );
    return this.cached;
  }
}
